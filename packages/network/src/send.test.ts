import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { mayPass } from "./retries.ts";
import { send } from "./send.ts";

const route = { proxies: {}, tls: {}, patienceSeconds: 30 };

async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test("the login of an address, a path with dots and a long body arrive as they were given", async () => {
  const host = await serve(async (request, reply) => {
    const { length } = await text(request);
    reply.end(JSON.stringify({ path: request.url, login: request.headers.authorization, length }));
  });
  const request = {
    url: new URL(`http://me:a%40b@${host}`),
    path: "/a/../b",
    method: "PUT",
    body: "é".repeat(500_000),
  };
  const { body } = await send(request, route);
  expect(JSON.parse(await text(body))).toEqual({ path: "/a/../b", login: `Basic ${btoa("me:a@b")}`, length: 500_000 });
});

test.each<[string, RequestListener]>([
  ["is silent", () => {}],
  ["hangs up", (request) => request.socket.destroy()],
])("a server that %s is worth another try", async (_, listener) => {
  const url = new URL(`http://${await serve(listener)}`);
  await expect(send({ url }, { ...route, patienceSeconds: 0.05 })).rejects.toSatisfy(mayPass);
});

test("an answer is unpacked only if gzip was asked for, and every request says who sends it", async () => {
  const host = await serve(({ headers }, reply) => {
    reply.setHeader("content-encoding", "gzip").end(gzipSync(`${headers["user-agent"]} ${headers["accept-encoding"]}`));
  });
  const url = new URL(`http://${host}`);
  expect(await text((await send({ url, acceptsGzip: true }, route)).body)).toBe("Planwalk gzip");
  expect(Buffer.concat(await (await send({ url }, route)).body.toArray())).toEqual(gzipSync("Planwalk undefined"));
});

test("an empty answer that claims to be packed is empty", async () => {
  const url = new URL(
    `http://${await serve((_, reply) => reply.writeHead(204, { "content-encoding": "gzip" }).end())}`,
  );
  expect(await text((await send({ url, acceptsGzip: true }, route)).body)).toBe("");
});
