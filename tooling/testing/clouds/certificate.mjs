import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder with the files "key" and "cert" until the end. `more` adds to the arguments of `openssl req`. */
export function certificateFolder(more, atEnd = onTestFinished) {
  const dir = mkdtempSync(join(tmpdir(), "certificate-"));
  atEnd(() => rmSync(dir, { recursive: true }));
  const request = "req -x509 -nodes -keyout key -out cert -subj /CN=test".split(" ");
  execFileSync("openssl", [...request, ...more], { cwd: dir, stdio: "ignore" });
  return dir;
}

/** A client's certificate and key as PKCS#12, in base64. */
export function clientCertificate(password) {
  const args = ["pkcs12", "-export", "-inkey", "key", "-in", "cert", "-passout", `pass:${password}`];
  return execFileSync("openssl", args, { cwd: certificateFolder(["-newkey", "rsa:2048"]) }).toString("base64");
}
