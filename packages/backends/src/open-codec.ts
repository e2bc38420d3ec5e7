import type { Methods } from "@planwalk/configs/internal";
import { error, failed, messageOf, type Outcome, ok } from "@planwalk/diagnostics/internal";
import { type Codec, NO_ENCRYPTION } from "./codec.ts";
import type { Surroundings } from "./settings/kind.ts";

/** Nothing of encryption is loaded unless there is a method. */
export async function openCodec(methods: Methods, surroundings: Surroundings): Promise<Outcome<Codec>> {
  if (methods.length === 0) return ok(NO_ENCRYPTION);
  const { encryptingCodec } = await import("./encryption/encrypting-codec.ts");
  return encryptingCodec(methods, surroundings).then(ok, (thrown: unknown) =>
    failed([error("Cannot get the encryption key", messageOf(thrown))]),
  );
}
