import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { PLANWALK, start } from "../testing/process.ts";
import { project } from "../testing/project.ts";

const LOGIN = Buffer.from("me:hunter@2").toString("base64");
const backendAt = (address: string) => `terraform {\nbackend "http" {\naddress = "${address}"\nretry_max = 0\n}\n}`;

test.each([
  [backendAt("http://state.localhost/app"), "http://state.localhost/app"],
  [backendAt("https://state.localhost/app"), "state.localhost:443"],
  ['module "m" { source = "https://modules.localhost/m.zip" }', "modules.localhost:443"],
])("a proxy gets its password, and DEBUG shows none: %j", async (main, target) => {
  const asked: unknown[] = [];
  // It refuses everything, so nothing leaves this machine.
  const proxy = createServer(({ url, headers }, reply) => {
    asked.push([url, headers["proxy-authorization"]]);
    reply.writeHead(403).end();
  }).on("connect", ({ url, headers }, socket) => {
    asked.push([url, headers["proxy-authorization"]]);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const address = `http://me:hunter%402@127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const env = [
    `HTTP_PROXY=${address}`,
    `HTTPS_PROXY=${address}`,
    "NO_PROXY=none",
    "DEBUG=*",
    "NODE_DEBUG=undici",
    "TF_LOG=debug",
  ];
  const { output } = await start("env", [...env, PLANWALK, "init"], project({ "main.tf": main }).dir).ended;
  expect(asked[0]).toEqual([target, `Basic ${LOGIN}`]);
  expect(output).toContain("UNDICI");
  expect(output).not.toMatch(new RegExp(`hunter|${LOGIN}`));
});
