import { existsSync, readFileSync } from "node:fs";
import * as http from "node:http";
import * as https from "node:https";
import { createSecureContext, rootCertificates, type SecureContext } from "node:tls";
import type { Environment } from "../options.ts";
import { proxyFor } from "./proxy.ts";

export type Send = (url: URL, headers: http.OutgoingHttpHeaders) => Promise<http.IncomingMessage>;

const SYSTEM_BUNDLES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];
const DEFAULT_PATIENCE_SECONDS = 30;

/** Node's own list lacks the authorities that a company has added to the system, which Terraform trusts. */
function trustedAuthorities(env: Environment): SecureContext {
  const bundle = env.SSL_CERT_FILE || SYSTEM_BUNDLES.find(existsSync);
  const files = [bundle, env.NODE_EXTRA_CA_CERTS].flatMap((path) =>
    path && existsSync(path) ? readFileSync(path) : [],
  );
  return createSecureContext({ ca: [...rootCertificates, ...files] });
}

/** The agent logs its address under `DEBUG` when it is made, so the login is put in afterwards. */
async function agentThrough(proxy: string, signal: AbortSignal | undefined): Promise<http.Agent> {
  const { origin, username, password } = new URL(proxy);
  const agent = new (await import("https-proxy-agent")).HttpsProxyAgent(origin, { signal });
  Object.assign(agent.proxy, { username, password });
  return agent;
}

/** Single GET requests, with no redirects and no retries. One fails when the server has been silent for too long. */
export function openTransport(env: Environment, signal: AbortSignal | undefined): Send {
  const secureContext = trustedAuthorities(env);
  const seconds =
    Number(env.TF_REGISTRY_CLIENT_TIMEOUT) > 0 ? Number(env.TF_REGISTRY_CLIENT_TIMEOUT) : DEFAULT_PATIENCE_SECONDS;
  const silence = () => Object.assign(new Error(`nothing came for ${seconds} seconds`), { code: "ETIMEDOUT" });

  return async (url, headers) => {
    const proxy = proxyFor(url, env);
    const agent = proxy ? await agentThrough(proxy, signal) : false;
    const options = { headers, agent, signal, secureContext, timeout: seconds * 1000 };
    return new Promise((resolve, reject) => {
      const request = (url.protocol === "https:" ? https : http).get(url, options, (response) => {
        request.prependListener("timeout", () => response.destroy(silence()));
        resolve(response);
      });
      request.on("timeout", () => request.destroy(silence())).on("error", reject);
    });
  };
}
