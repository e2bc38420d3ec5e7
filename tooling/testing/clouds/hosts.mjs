// Made-up HTTPS hosts behind a proxy on loopback. The proxy leads nowhere else, so a client cannot reach a real cloud.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { HOST } from "../free-port.mjs";
import { certificateFolder } from "./certificate.mjs";

function certificateFor(names, atEnd) {
  const extension = `subjectAltName=${names.map((name) => `DNS:${name}`)}`;
  const dir = certificateFolder(["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-addext", extension], atEnd);
  return { path: join(dir, "cert"), cert: readFileSync(join(dir, "cert")), key: readFileSync(join(dir, "key")) };
}

/**
 * Serves until the test ends, or until what `atEnd` is given is called. Each host's function gives [status, content,
 * headers]; content other than bytes is sent as JSON. `intercept` may answer in its place, with or without calling it.
 */
export async function startHosts(answers, atEnd = onTestFinished) {
  const { path, ...identity } = certificateFor(Object.keys(answers), atEnd);
  const server = createTlsServer(identity, async (incoming, response) => {
    const { method, headers } = incoming;
    const url = new URL(`https://${headers.host}${incoming.url}`);
    const body = await buffer(incoming).catch(() => undefined);
    if (!body) return;
    const request = { method, url, headers, body, query: Object.fromEntries(url.searchParams) };
    hosts.requests.push(request);
    const answer = () => answers[url.hostname](request);
    const [status, content = Buffer.alloc(0), more] = hosts.intercept(request, answer) || answer();
    const bytes = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
    response.writeHead(status, { "content-type": "application/json", "content-length": bytes.length, ...more });
    response.end(bytes);
  });
  const proxy = createServer((_, response) => response.writeHead(403).end());
  proxy.on("connect", ({ url }, socket) => {
    socket.on("error", () => {});
    if (!Object.hasOwn(answers, url.replace(/:443$/, ""))) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    server.emit("connection", socket);
  });
  const sockets = [];
  proxy.on("connection", (socket) => sockets.push(socket));
  await once(proxy.listen(0, HOST), "listening");
  atEnd(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });
  const address = `http://${HOST}:${proxy.address().port}`;
  const hosts = {
    env: { SSL_CERT_FILE: path, HTTPS_PROXY: address, HTTP_PROXY: address },
    requests: [],
    intercept: (_request, _answer) => undefined,
  };
  return hosts;
}
