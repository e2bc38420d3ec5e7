import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Where the certificates of trusted authorities are. */
export interface Authorities {
  readonly files: readonly string[];
  readonly folders: readonly string[];
}

const SYSTEM_FILES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
  "/etc/ssl/cert.pem",
];
const SYSTEM_FOLDERS = ["/etc/ssl/certs", "/etc/pki/tls/certs"];
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** Those that the usual variables name, and the system's where they name none. */
export function authoritiesIn(env: Readonly<Record<string, string | undefined>>): Authorities {
  const files = env.SSL_CERT_FILE ? [env.SSL_CERT_FILE] : SYSTEM_FILES;
  return {
    files: env.NODE_EXTRA_CA_CERTS ? [...files, env.NODE_EXTRA_CA_CERTS] : files,
    folders: env.SSL_CERT_DIR ? env.SSL_CERT_DIR.split(delimiter) : SYSTEM_FOLDERS,
  };
}

/** Node's own list lacks the authorities that a company has added to the system. */
export function certificatesOf({ files, folders }: Authorities): string[] {
  const tls = process.getBuiltinModule("node:tls");
  const inFolders = folders.flatMap((folder) =>
    ifReadable(() => readdirSync(folder).map((name) => join(folder, name))),
  );
  const inFiles = [...files, ...inFolders].flatMap((path) =>
    ifReadable(() => readFileSync(path, "latin1").match(CERTIFICATE) ?? []),
  );
  // macOS and Windows keep theirs in no file, and Node can ask them only from 22.15 on.
  const { getCACertificates } = tls as { getCACertificates?(store: "system"): string[] };
  return [...new Set([...tls.rootCertificates, ...(getCACertificates?.("system") ?? []), ...inFiles])];
}

/** No system has all of the usual places, and a folder may hold other things. */
function ifReadable(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}
