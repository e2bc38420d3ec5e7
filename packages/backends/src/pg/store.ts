import type { Client } from "pg";
import type { StateStore } from "../store.ts";
import { holderOfRow, lockNewRow, tryLockRow } from "./advisory-lock.ts";
import type { Database } from "./database.ts";

export function pgStore(database: Database, server: string, name: string): StateStore {
  const { table } = database;
  const row = { table, name };
  let held: { readonly client: Client; hasRow: boolean } | undefined;

  /** A lock's own connection does the work, so that a run which has lost its lock cannot write. */
  const using = <T>(purpose: string, work: (client: Client) => Promise<T>) =>
    held ? work(held.client) : database.using(purpose, work);

  return {
    name: `${server}/${database.schema}/${name}`,
    address: `${server}/${encodeURIComponent(database.schema)}/${encodeURIComponent(name)}`,
    read: () =>
      using("read", async (client) => {
        const { rows } = await client.query<{ data: string | null }>(`SELECT data FROM ${table} WHERE name = $1`, [
          name,
        ]);
        return rows[0]?.data ?? undefined;
      }),
    write: (text) =>
      using("write", async (client) => {
        await client.query(
          `INSERT INTO ${table} (name, data) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET data = excluded.data`,
          [name, text],
        );
        if (!held || held.hasRow) return;
        await lockNewRow(client, row);
        held.hasRow = true;
      }),
    async tryLock(operation) {
      const client = await database.open(operation);
      try {
        const found = await tryLockRow(client, row);
        if (found === "refused") return { locked: false, holder: (await holderOfRow(client, row))?.description };
        held = { client, hasRow: found === "existing" };
        return {
          locked: true,
          async release() {
            held = undefined;
            await letGo(client);
          },
        };
      } finally {
        if (held?.client !== client) await letGo(client);
      }
    },
    forceUnlock: (id) =>
      database.using("force-unlock", async (client) => {
        const holder = await holderOfRow(client, row);
        if (!holder) throw new Error("it is not locked; PostgreSQL frees a lock when its connection ends");
        if (String(holder.pid) !== id) throw new Error(`the lock has another ID; ${holder.description} holds it`);
        await client.query("SELECT pg_terminate_backend($1)", [holder.pid]);
      }),
  };
}

/** Ending a connection frees its locks too, but only a moment later. If it is broken already, they are gone. */
async function letGo(client: Client): Promise<void> {
  await client.query("SELECT pg_advisory_unlock_all()").catch(() => {});
  await client.end();
}
