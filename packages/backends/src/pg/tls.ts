import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { ConnectionOptions, SecureVersion } from "node:tls";
import { authoritiesIn, certificatesOf } from "@planwalk/network";
import type { Surroundings } from "../settings/kind.ts";
import type { Parameters } from "./connection-string.ts";
import { userFile } from "./files.ts";

/**
 * The ways to connect, in the order to try them. As in libpq, `require` checks the certificate only if there is a root,
 * and only `verify-full` checks the name. As in Terraform, the default is `require`.
 */
export function tlsChoices(parameters: Parameters, { dir, env }: Surroundings): (ConnectionOptions | false)[] {
  const { sslrootcert, sslmode = sslrootcert === "system" ? "verify-full" : "require" } = parameters;
  if (sslmode === "disable") return [false];
  function read(given: string | undefined, usualName: string): string | undefined {
    if (given && parameters.sslinline === "true") return given;
    const path = given ? resolve(dir, given) : userFile(env, ".postgresql", usualName);
    return path && readFileSync(path, "utf8");
  }
  const root = sslrootcert === "system" ? undefined : read(sslrootcert, "root.crt");
  const verifies = sslmode.startsWith("verify") || root !== undefined || sslrootcert === "system";
  const cert = parameters.sslcertmode === "disable" ? undefined : read(parameters.sslcert, "postgresql.crt");
  const tls: ConnectionOptions = {
    ca: root ?? (verifies ? certificatesOf(authoritiesIn(env)) : undefined),
    crl: read(parameters.sslcrl, "root.crl"),
    cert,
    key: cert && read(parameters.sslkey, "postgresql.key"),
    passphrase: parameters.sslpassword,
    minVersion: parameters.ssl_min_protocol_version as SecureVersion | undefined,
    maxVersion: parameters.ssl_max_protocol_version as SecureVersion | undefined,
    rejectUnauthorized: verifies,
    ...(sslmode !== "verify-full" && { checkServerIdentity: () => undefined }),
  };
  return sslmode === "allow" ? [false, tls] : sslmode === "prefer" ? [tls, false] : [tls];
}
