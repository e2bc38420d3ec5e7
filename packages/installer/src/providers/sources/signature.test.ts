import { expect, test } from "vitest";
import { signerOf } from "./signature.ts";

// Made with `gpg --cert-digest-algo SHA1 --quick-gen-key`.
const KEY = `-----BEGIN PGP PUBLIC KEY BLOCK-----

mQENBGs3LesBCAC9zK49NF+wRCVbr+zkdKGtgCXA+vv1w9TP0FZE3PCZ8/SJzfWD
8Kl2GKn2+UgslDoPUqS9ffyUvespi8nxyxHR7AazyRoIYzJ6bCGkp2nSlTTjhi+D
jRitFoNxkH2FNltDaiiZsDBzQet0b5c4zQeHDgHR61dhMEbF1AcSoEe5f8D/4rBX
lgK+NZiO9BGhQ1Ic402YrKIBWN9Yj0YH9FAG/QbxiCsHkDgYTts+1JQR77Bgs6MJ
mHOl4tFA7FI+1S9KyZ4yEksL2hS3hE3eMcoh7vAcBXnHTzLFTalF3LAdP5LcXpb/
7X1wr4p79qTOmphHwaeG9R5RjgMF/Ktd4mEpABEBAAG0B3JzYTIwNDiJAU4EEwEC
ADgWIQRK3Vc2PvX1+imkcqyeh9IQeYwKRQUCazct6wIbAwULCQgHAgYVCgkICwIE
FgIDAQIeAQIXgAAKCRCeh9IQeYwKRaAQCACF/igWOfVDw5uL/FHD9hmk4A5uohpx
d1VqBaNYOk0+Sstd+eo5iAAT1U8yxP/KZjQxQ58GAdyjbrSLS48kNxv2UqhBrNR5
5g6s8i3ydFndRpD/6lNntY94TFlRFx4CMsair/UQ58KSxoGEuJJnD7LxR601qwhv
hRSBeIV0yfzmAV7Ol1LQy3ylI/w5Sr1Rg8qhnle4OSSvoH1HRsTq84yNt3QwRXvM
i3s2ZgewnEcfi7yPoHAgKt6HqyNsedhB/lQvf9LrmOUFgi1KJtqQRZPp1BKxu7Ko
3+d7+5fZMjApPanY0S3zDvIoiJfYiNuuVe9zjNLxSynY2bzga1W7sPSe
=coOk
-----END PGP PUBLIC KEY BLOCK-----`;
const BY_SHA_256 =
  "iQEzBAABCAAdFiEESt1XNj719foppHKsnofSEHmMCkUFAms3LewACgkQnofSEHmMCkUywQf+OoRRqaupy8UKoJoGE5TxPMGu0oe6RHsbV+H0r6UM97cZgpkozQILu6Y+UJWz4hjb3zvM/R6A9EnH27P4egQVPql8AZ2G4G0Iz7EKCj4M7WOUTxp55aZ7B67fxZl1nLzDARglTWlmAv+UmQWoiH/NAGGFn10NuEOapZlzUQ55ZYZztCH2rIKc7IOFz6oZhQoJVtHfr1OwBAj5i+pVBdEQXRil3wtSiNvi/7OQ8r3vv3iToi3yzEH26YK6SxfYSxRWZMNiH0VBi2AxWZ/FSq6l59ZQBQWB5kblRlut/xeAHarVR6ddPP3rQnm2PukZCSD3Ow6aSEAzTirJ5JaoCR5CrA==";
const BY_SHA_1 =
  "iQEyBAABAgAdFiEESt1XNj719foppHKsnofSEHmMCkUFAms3LewACgkQnofSEHmMCkX2ngf42lVJqcLhrx7LbsRCUlXxjSupirSIwIjDrNoFKW4o0JGw2HBKulvou78PzP3mAj6k+pfyIwK6UxGlpWcdrRffiDLBxcXhVuZVT5e+bv387JZq/hNUo7prdbaTdlBsmEtmRz5ZqNRykmVUZpsAFQDiRXs7gRpBkD2GyBj+1i03Nd0EN7It/biXA1p0O91NuchgBht4xoq53uJZIPyHTpPvmZaqI7fyBcuiKxlaT5va6b36WT+iFG+K21rREJRkK3VI8G/a9Ea21eCSWDnAwtkTZKYYMK1uXMKcoj+hUmX4NneVkux/gJlcuDKBK1+ophhr18MvF0D5eGSnYzBAbC1Z";

const signer = (signature: string) => signerOf(Buffer.from("hi\n"), Buffer.from(signature, "base64"), [KEY]);

test("a key may sign itself with SHA-1, but not the checksums", async () => {
  expect(await signer(BY_SHA_256)).toBe("9E87D210798C0A45");
  await expect(signer(BY_SHA_1)).rejects.toThrow("SHA1");
});
