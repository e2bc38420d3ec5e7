import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { startPostgres } from "../../../../tooling/testing/postgres.mjs";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { backend, expectSharedStorage, lock, refusingId } from "../testing/stores.ts";

async function postgres() {
  const server = await startPostgres();
  onTestFinished(server.stop);
  return server;
}

testWith(["postgres"], "it stores and locks any text, in a schema of any name", async () => {
  const server = await postgres();
  const shared = backend("pg", { schema_name: 'a"; b' }, { PG_CONN_STR: server.url });
  await Promise.all([shared.workspaces(), shared.workspaces()]);
  await expectSharedStorage(shared);
  await shared.create("it's");
  expect(await shared.workspaces()).toEqual(["default", "it's", "one"]);
  await shared.remove("one");
  expect(server.sql('SELECT name FROM "a""; b".states')).toBe("it's");

  // A run that has lost its connection has lost its lock, and another may be writing by now.
  const store = shared.store("lost");
  await lock(store);
  server.sql(`SELECT pg_terminate_backend(${await refusingId(shared.store("lost"))}, 10000)`);
  await expect(store.write("late")).rejects.toThrow();
  expect(await shared.store("lost").read()).toBeUndefined();
});

testWith(["postgres"], "a failure is no empty state, and a reader needs no right to create", async () => {
  const server = await postgres();
  const read = (settings: Record<string, unknown>) => backend("pg", settings).store("default").read();
  await expect(read({ conn_str: server.url.replace(server.password, "wrong") })).rejects.toThrow("password");
  await expect(read({ conn_str: server.url.replace(server.password, "") })).rejects.toThrow("wants a password");
  await expect(read({ conn_str: server.url.replace("?sslmode=disable", "") })).rejects.toThrow("SSL");
  await expect(read({ conn_str: `${server.url}&no_such=1` })).rejects.toThrow("no_such");
  await expect(read({ conn_str: server.url, skip_table_creation: true })).rejects.toThrow("does not exist");

  await backend("pg", { conn_str: server.url }).store("default").write("text");
  server.sql("CREATE ROLE reader LOGIN PASSWORD 'reader' IN ROLE pg_read_all_data");
  const conn_str = `host=${server.host} port=${server.port} user=reader password=reader dbname=postgres sslmode=disable`;
  expect(await read({ conn_str })).toBe("text");
});

testWith(["postgres"], "it takes libpq's parameters, its services and its passwords", async () => {
  const server = await postgres();
  const HOME = mkdtempSync(join(tmpdir(), "planwalk-"));
  onTestFinished(() => rmSync(HOME, { recursive: true }));
  server.sql("CREATE ROLE me SUPERUSER LOGIN PASSWORD 'a:b'");
  const service = `[other]\nport=1\n[team]\nhost=${server.host}\nport=${server.port}\nuser=me\ndbname=postgres\nsslmode=prefer\n`;
  writeFileSync(join(HOME, ".pg_service.conf"), service);
  writeFileSync(join(HOME, ".pgpass"), "*:*:*:you:wrong\n*:*:postgres:me:a\\:b\n", { mode: 0o600 });
  const store = (conn_str: string) => backend("pg", { conn_str }, { HOME, PGSERVICE: "team" }).store("default");

  await store("").write("text");
  for (const more of [
    "sslmode=allow keepalives=1 keepalives_idle=5 keepalives_count=3 gssencmode=disable fallback_application_name=a",
    `host=${HOME},${server.host} target_session_attrs=read-write`,
    `host=absent.invalid hostaddr=${server.host} target_session_attrs=prefer-standby`,
  ])
    expect(await store(more).read()).toBe("text");
  await expect(store("target_session_attrs=standby sslmode=disable").read()).rejects.toThrow("no standby server");
  await expect(store("channel_binding=require sslmode=disable").read()).rejects.toThrow("channel_binding");
});
