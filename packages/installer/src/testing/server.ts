import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo, Server, Socket } from "node:net";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { project } from "./project.ts";

type Handler = (response: ServerResponse, request: IncomingMessage) => unknown;

/** Listens on loopback until the test ends, and gives the port. */
export async function listen(server: Server): Promise<number> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return (server.address() as AddressInfo).port;
}

let identity: { readonly key: string; readonly cert: string } | undefined;

function makeIdentity() {
  const { dir } = project({});
  const names = "subjectAltName=IP:127.0.0.1,DNS:registry.localhost";
  const request = `req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test -addext ${names}`;
  execFileSync("openssl", request.split(" "), { cwd: dir, stdio: "ignore" });
  return { key: readFileSync(join(dir, "key"), "utf8"), cert: readFileSync(join(dir, "cert"), "utf8") };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** An HTTPS server that offers both registry services. `env` makes Planwalk and Terraform trust it. */
export async function startServer() {
  identity ??= makeIdentity();
  const routes = new Map<string, Handler>();
  const requests: { readonly url: string; readonly authorization: string | undefined }[] = [];
  const server = createServer(identity, (request, response) => {
    const { url = "", headers } = request;
    requests.push({ url, authorization: headers.authorization });
    const handler = routes.get(url.replace(/\?.*/, ""));
    if (handler) handler(response, request);
    else response.writeHead(404).end();
  });
  const host = `127.0.0.1:${await listen(server)}`;
  const serve = (path: string, body: string | Uint8Array) => routes.set(path, (response) => response.end(body));
  const serveJson = (path: string, json: unknown) =>
    routes.set(path, (response) => response.setHeader("content-type", "application/json").end(JSON.stringify(json)));
  serveJson("/.well-known/terraform.json", { "providers.v1": "/providers/", "modules.v1": `https://${host}/modules` });
  const env = { SSL_CERT_FILE: join(project({ cert: identity.cert }).dir, "cert") };
  return { host, url: `https://${host}`, env, routes, requests, serve, serveJson };
}
