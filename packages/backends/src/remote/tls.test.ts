import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer as createPlainServer, type Server } from "node:http";
import { createServer } from "node:https";
import { type AddressInfo, connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { backend } from "../testing/stores.ts";

async function portOf(server: Server): Promise<number> {
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/** A server whose certificate is its own root, and which says whether the client showed that one too. */
async function secureServer() {
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=state -addext";
  const names = "subjectAltName=IP:127.0.0.1,DNS:state.localhost";
  const pem = execFileSync("openssl", [...request.split(" "), names], { encoding: "utf8", stdio: "pipe" });
  const [key = "", cert = ""] = pem.split(/(?=-----BEGIN CERTIFICATE)/);
  const server = createServer(
    { key, cert, ca: cert, requestCert: true, rejectUnauthorized: false },
    ({ socket }, reply) => reply.end("authorized" in socket && socket.authorized ? "known" : "stranger"),
  );
  return { key, cert, port: await portOf(server) };
}

test("the http backend checks certificates and shows its own, also through a proxy", async () => {
  const { key, cert, port } = await secureServer();
  const read = (settings: object, env = {}) =>
    backend("http", { address: `https://127.0.0.1:${port}`, retry_max: 0, ...settings }, env)
      .store("default")
      .read();
  const mutual = { client_ca_certificate_pem: cert, client_certificate_pem: cert, client_private_key_pem: key };
  await expect(read({})).rejects.toThrow("self-signed");
  expect([await read({ skip_cert_verification: true }), await read(mutual)]).toEqual(["stranger", "known"]);

  const tunnels: unknown[] = [];
  const proxy = createPlainServer().on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(port, "127.0.0.1")).pipe(socket);
  });
  const HTTPS_PROXY = `127.0.0.1:${await portOf(proxy)}`;
  expect(await read({ ...mutual, address: `https://state.localhost:${port}` }, { HTTPS_PROXY })).toBe("known");
  expect(tunnels).toEqual([`state.localhost:${port}`]);
});

test("the s3 backend checks certificates", async () => {
  const { cert, port } = await secureServer();
  const dir = mkdtempSync(join(tmpdir(), "planwalk-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, "roots.pem"), cert);
  const account = { region: "us-east-1", access_key: "dummy", secret_key: "dummy", skip_metadata_api_check: true };
  const place = { bucket: "states", key: "app", use_path_style: true, endpoints: { s3: `127.0.0.1:${port}` } };
  const read = (settings: object) =>
    backend("s3", { ...account, ...place, max_retries: 0, ...settings }, {}, dir)
      .store("default")
      .read();
  await expect(read({})).rejects.toThrow("self-signed");
  expect([await read({ insecure: true }), await read({ custom_ca_bundle: "roots.pem" })]).toEqual([
    "stranger",
    "stranger",
  ]);
});
