import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { startStateServer } from "../../../../tooling/testing/state-server.mjs";
import { backend, expectSharedStorage, lock } from "../testing/stores.ts";

async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const storeAt = (address: string, more = {}, env = {}) =>
  backend("http", { address, retry_wait_min: 0, ...more }, env).store("default");

test("it stores and locks any text under any name", async () => {
  const server = await startStateServer();
  onTestFinished(server.stop);
  await expectSharedStorage(backend("http", server.settingsFor("/app")));
  expect([...server.states.keys()]).toEqual(["/app-one"]);
});

test("methods and addresses come from the settings, and else from the environment", async () => {
  const seen: string[] = [];
  const origin = await serve(({ method, url }, response) => {
    seen.push(`${method} ${url?.replace(/ID=[\w-]{36}/, "ID")}`);
    response.end();
  });
  const lockAt = `${origin}/app/lock`;
  const env = { TF_HTTP_LOCK_ADDRESS: lockAt, TF_HTTP_LOCK_METHOD: "POST", TF_HTTP_UPDATE_METHOD: "PATCH" };
  const settings = {
    address: `${origin}/app?v=1`,
    update_method: "PUT",
    unlock_address: lockAt,
    unlock_method: "DELETE",
  };
  const store = backend("http", settings, env).store("dev");
  const release = await lock(store);
  await store.write("x");
  await release();
  expect(seen).toEqual(["POST /app-dev/lock", "PUT /app-dev?v=1&ID", "DELETE /app-dev/lock"]);
});

test.each([401, 403, 302, 500])("status %i is not an empty state", async (status) => {
  const origin = await serve((_, response) => response.writeHead(status).end());
  await expect(storeAt(origin).read()).rejects.toThrow(`status ${status}`);
});

test("nor is an answer that breaks off", async () => {
  const origin = await serve((_, response) => {
    response.writeHead(200, { "Content-Length": 100 }).write("{", () => response.destroy());
  });
  await expect(storeAt(origin).read()).rejects.toThrow();
});

test("a passing fault is tried again, as often as the settings say", async () => {
  let calls = 0;
  const origin = await serve((_, response) => response.writeHead(++calls % 3 === 0 ? 200 : 503).end("state"));
  expect(await storeAt(origin).read()).toBe("state");
  await expect(storeAt(origin, { retry_max: 1 }).read()).rejects.toThrow("503");
});

test("a lock whose grant was lost on the way is still this run's", async () => {
  let record = "";
  const origin = await serve(async (request, response) => {
    if (record) return response.writeHead(409).end(record);
    record = await text(request);
    response.destroy();
  });
  expect(await storeAt(origin, { lock_address: origin }).tryLock?.("plan")).toMatchObject({ locked: true });
});

test("a redirect takes neither the password nor the state to another server", async () => {
  const seen: unknown[] = [];
  const other = await serve(({ method, headers }, response) => {
    seen.push([method, headers.authorization]);
    response.end("moved");
  });
  const origin = await serve((_, response) => response.writeHead(307, { Location: other }).end());
  const store = storeAt(origin, { username: "user", password: "secret" });
  expect(await store.read()).toBe("moved");
  await expect(store.write("state")).rejects.toThrow("307");
  expect(seen).toEqual([["GET", undefined]]);
});

test("a store's name leaves out what may be secret", () => {
  expect(storeAt("http://user:secret@127.0.0.1/app?token=secret").name).toBe("http://127.0.0.1/app");
});
