import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createSecureServer, createServer, type Http2Session } from "node:http2";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Outcome } from "@planwalk/diagnostics";
import type { ProviderFactory } from "@planwalk/providers";
import { newCredentials } from "../process/certificate.ts";
import { MAGIC_COOKIE } from "../process/handshake.ts";
import { answer } from "./answer.ts";
import { routesTo } from "./routes.ts";

const SHUTDOWN = "/plugin.GRPCController/Shutdown";

/** In megabytes. Node's default would refuse a large object. */
const LIMITS = { maxSessionMemory: 2 ** 20 };

/** Makes this process a provider executable for Terraform, OpenTofu or Planwalk, until the tool is done with it. */
export async function serveProvider(factory: ProviderFactory): Promise<void> {
  if (typeof factory?.start !== "function")
    throw new TypeError("serveProvider(): provider must be what defineProvider gives.");
  const { env } = process;
  if (env.TF_PLUGIN_MAGIC_COOKIE !== MAGIC_COOKIE)
    return decline("Install it, and let Planwalk, Terraform or OpenTofu start it.");
  if (!env.PLUGIN_PROTOCOL_VERSIONS?.split(",").includes("6"))
    return decline("It needs a tool that speaks protocol 6.");
  const isTcp = process.platform === "win32";
  if (isTcp && !env.PLUGIN_CLIENT_CERT) return decline("On Windows it needs a tool that uses mutual TLS.");

  const provider = taken(await factory.start());
  const routes = routesTo(provider, taken(await factory.schema()));
  const { server, certificate } = await serverFor(env.PLUGIN_CLIENT_CERT);
  const sessions = new Set<Http2Session>();
  server.on("session", (session: Http2Session) => sessions.add(session.on("error", () => {})));
  const shutDown = new Promise<void>((resolve) =>
    server.on("stream", (stream, { ":path": path = "" }) => {
      answer(stream, routes.get(path));
      if (path === SHUTDOWN) resolve();
    }),
  );
  // Ctrl-C reaches the whole process group. The tool then says when to stop, and still needs the calls in flight.
  process.on("SIGINT", () => {});

  const folder = await mkdtemp(join(env.PLUGIN_UNIX_SOCKET_DIR ?? tmpdir(), "p"));
  try {
    const path = join(folder, "s");
    await once(server.listen(isTcp ? { host: "127.0.0.1", port: 0 } : { path }), "listening");
    const address = isTcp ? `tcp|127.0.0.1:${(server.address() as AddressInfo).port}` : `unix|${path}`;
    process.stdout.write(`1|6|${address}|grpc|${certificate}\n`);
    await shutDown;
  } finally {
    server.close();
    for (const session of sessions) session.destroy();
    await Promise.all([provider.close(), rm(folder, { recursive: true, force: true })]);
  }
}

function decline(advice: string): void {
  process.stderr.write(`This program is a provider. ${advice}\n`);
  process.exitCode = 1;
}

function taken<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(outcome.diagnostics.map(({ detail }) => detail).join("\n"));
  return outcome.value;
}

/** A tool that hands over its certificate is the only client that is let in. */
async function serverFor(client: string | undefined) {
  if (!client) return { server: createServer(LIMITS), certificate: "" };
  const credentials = await newCredentials();
  return {
    server: createSecureServer({ ...LIMITS, ...credentials, ca: client, requestCert: true, rejectUnauthorized: true }),
    // The handshake takes base64 without padding.
    certificate: credentials.cert.replace(/-----[^-]+-----|[\s=]/g, ""),
  };
}
