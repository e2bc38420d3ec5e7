import { existsSync, readFileSync } from "node:fs";
import { createSecureContext, rootCertificates } from "node:tls";
import { proxiesIn, type Route } from "@planwalk/network";
import type { Environment } from "../options.ts";

const SYSTEM_BUNDLES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];
const DEFAULT_PATIENCE_SECONDS = 30;

export function routeOf(env: Environment): Route {
  // Node's own list lacks the authorities that a company has added to the system, which Terraform trusts.
  const bundles = [env.SSL_CERT_FILE || SYSTEM_BUNDLES.find(existsSync), env.NODE_EXTRA_CA_CERTS];
  const added = bundles.flatMap((path) => (path && existsSync(path) ? readFileSync(path) : []));
  const seconds = Number(env.TF_REGISTRY_CLIENT_TIMEOUT);
  return {
    proxies: proxiesIn(env),
    tls: { secureContext: createSecureContext({ ca: [...rootCertificates, ...added] }) },
    patienceSeconds: seconds > 0 ? seconds : DEFAULT_PATIENCE_SECONDS,
  };
}
