import { chmodSync } from "node:fs";
import { createServer } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { pipeline } from "node:stream";
import { proxiesIn, proxyFor } from "@planwalk/network";
import { expect, test } from "vitest";
import type { Environment } from "../options.ts";
import { readSettings } from "../settings/settings.ts";
import { project, read } from "../testing/project.ts";
import { listen, startServer } from "../testing/server.ts";
import { Client } from "./client.ts";
import { discovery } from "./discovery.ts";

async function clientWith(env: Environment): Promise<Client> {
  const place = { ...project({}), env };
  const settings = await readSettings(place);
  if (!settings.ok) throw new Error("The settings are invalid.");
  return new Client(place, settings.value);
}

test("a token follows a redirect on its own host and no further", async () => {
  const [own, other] = [await startServer(), await startServer()];
  own.routes.set("/a", (response) => response.writeHead(302, { location: "b" }).end());
  own.routes.set("/b", (response) => response.writeHead(307, { location: `${other.url}/c` }).end());
  other.serve("/c", "{}");
  const client = await clientWith({ ...own.env, [`TF_TOKEN_${own.host.replaceAll(".", "_")}`]: "hush" });
  await client.document(new URL(`${own.url}/a`));
  await client.document(new URL(`${other.url}/c`));
  const carried = [...own.requests, ...other.requests].map(({ authorization }) => authorization);
  expect(carried).toEqual(["Bearer hush", "Bearer hush", undefined, undefined]);
});

test("tokens come from a login's file or a helper, and passwords from .netrc", async () => {
  const [first, second] = [await startServer(), await startServer()];
  const helper = ".terraform.d/plugins/terraform-credentials-vault";
  const { dir: HOME } = project({
    ".terraformrc": 'credentials_helper "vault" { args = ["--team"] }',
    ".terraform.d/credentials.tfrc.json": JSON.stringify({ credentials: { [first.host]: { token: "stored" } } }),
    ".netrc": `machine ${first.host}\n login me password mine\ndefault login any password thing`,
    [helper]: '#!/bin/sh\necho "{\\"token\\": \\"$*\\"}"',
  });
  chmodSync(join(HOME, helper), 0o755);
  const client = await clientWith({ ...first.env, HOME });
  for (const { url, serve } of [first, second]) {
    serve("/", "");
    for (const credentials of [{ tokenOf: [new URL(url).host] }, "netrc"] as const)
      await client.read(new URL(url), credentials);
  }
  const carried = [...first.requests, ...second.requests].map(({ authorization }) => authorization);
  expect(carried).toEqual(["Bearer stored", `Basic ${btoa("me:mine")}`, `Bearer --team get ${second.host}`, undefined]);
});

test("a busy server and a broken download are tried again, from the start", async () => {
  const server = await startServer();
  server.routes.set("/file", (response) => {
    if (server.requests.length === 1) response.writeHead(503).end();
    else if (server.requests.length === 2)
      response.setHeader("content-length", 5).write("who", () => response.destroy());
    else response.end("whole");
  });
  const folders = project({});
  await (await clientWith(server.env)).download(new URL(`${server.url}/file`), "none", join(folders.dir, "file"), "");
  expect([read(folders, "file"), server.requests.length]).toEqual(["whole", 3]);
});

test("a failure is explained without the secrets of its address", async () => {
  const server = await startServer();
  server.routes.set("/denied", (response) => response.writeHead(401).end());
  server.routes.set("/plain", (response) => response.writeHead(302, { location: `http://${server.host}/` }).end());
  server.routes.set("/loop", (response) => response.writeHead(302, { location: "loop" }).end());
  server.routes.set("/stalled", (response) => response.write("so far"));
  const failure = async (path: string, env: Environment = server.env) =>
    (await clientWith(env))
      .read(new URL(`https://me:hush@${server.host}${path}?key=hush`), { tokenOf: [server.host] })
      .catch((thrown) => thrown.message);
  const impatient = { ...server.env, TF_REGISTRY_CLIENT_TIMEOUT: "0.2", TF_REGISTRY_DISCOVERY_RETRY: "0" };
  const messages = await Promise.all([
    failure("/denied"),
    failure("/plain"),
    failure("/loop"),
    failure("/", {}),
    failure("/stalled", impatient),
  ]);
  const reasons = [/401.*Check the token/, /plain HTTP/, /without end/, /certificate/, /nothing came/];
  expect(messages).toEqual(reasons.map((reason) => expect.stringMatching(reason)));
  expect(messages.join()).not.toContain("hush");
});

test("a proxy carries the request", async () => {
  const server = await startServer();
  const asked: unknown[] = [];
  const proxy = createServer().on("connect", (request, socket) => {
    asked.push(request.url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const onward = connect(Number(new URL(server.url).port), "127.0.0.1").on("error", () => socket.destroy());
    socket
      .on("error", () => onward.destroy())
      .pipe(onward)
      .pipe(socket);
  });
  const client = await clientWith({ ...server.env, HTTPS_PROXY: `127.0.0.1:${await listen(proxy)}` });
  const host = server.host.replace("127.0.0.1", "registry.localhost");
  const { json } = await client.document(new URL(`https://${host}/.well-known/terraform.json`));
  expect([json, asked]).toMatchObject([{ "providers.v1": "/providers/" }, [host]]);
});

test.each([
  ["a.example", "other, .example", false],
  ["a.example", "example:443", false],
  ["a.example", "example:8443,ample", true],
  ["10.1.2.3", "10.0.0.0/8", false],
  ["127.0.0.1", "", false],
])("the choice of a proxy for %s with NO_PROXY=%s", (host, NO_PROXY, isUsed) => {
  expect(proxyFor(new URL(`https://${host}`), proxiesIn({ https_proxy: "localhost:1", NO_PROXY })) !== undefined).toBe(
    isUsed,
  );
});

test("a host's token goes where the user's host block says, but not where its discovery document does", async () => {
  const [own, other] = [await startServer(), await startServer()];
  own.serveJson("/.well-known/terraform.json", { "modules.v1": other.url });
  other.serve("/", "{}");
  const { dir: HOME } = project({
    ".terraformrc": `host "moved.localhost" { services = { "modules.v1" = "${other.url}" } }
      credentials "moved.localhost" { token = "moved" }
      credentials "${own.host}" { token = "own" }`,
  });
  const client = await clientWith({ ...own.env, HOME });
  for (const host of ["moved.localhost", own.host]) {
    const { base, credentials } = await discovery(client)(host, "modules.v1");
    await client.document(base, credentials);
  }
  expect(other.requests.map(({ authorization }) => authorization)).toEqual(["Bearer moved", undefined]);
});

test("an authority may be in any folder of SSL_CERT_DIR, and is trusted through a SOCKS proxy too", async () => {
  const server = await startServer();
  server.serve("/", "hello");
  const port = Number(new URL(server.url).port);
  const asked: string[] = [];
  const proxy = createTcpServer((socket) =>
    socket.once("data", () => {
      socket.once("data", (request) => {
        asked.push(request.subarray(5, -2).toString());
        socket.write(Uint8Array.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
        pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
      });
      socket.write(Uint8Array.of(5, 0));
    }),
  );
  const SSL_CERT_DIR = ["/absent", dirname(server.env.SSL_CERT_FILE)].join(delimiter);
  const client = await clientWith({ SSL_CERT_DIR, HTTPS_PROXY: `socks5h://127.0.0.1:${await listen(proxy)}` });
  for (const url of [server.url, `https://registry.localhost:${port}`])
    expect(String((await client.read(new URL(url), "none")).body)).toBe("hello");
  expect(asked).toEqual(["registry.localhost"]);
});
