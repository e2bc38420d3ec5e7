import type { Client } from "pg";

// Terraform locks a state by an advisory lock on its row's id, and one that has no row yet by locking -1, which holds up
// every other state of the database. Planwalk takes -1 only as a shared lock, and tells its own runs apart by a lock on
// the state's name. So it excludes Terraform just the same, yet can create several states at once.

export interface Row {
  /** Quoted. */
  readonly table: string;
  readonly name: string;
}

export interface Session {
  readonly pid: number;
  readonly description: string;
}

const CREATION = "-1";
const BY_NAME = "hashtext($1), hashtext($2)";

/** After a refusal the connection may hold some of the locks, and must be ended. */
export async function tryLockRow(client: Client, row: Row): Promise<"refused" | "existing" | "absent"> {
  const takes = async (call: string, values: string[]) =>
    (await client.query<{ taken: boolean }>(`SELECT ${call} AS taken`, values)).rows[0]?.taken;
  if (!(await takes(`pg_try_advisory_lock(${BY_NAME})`, [row.table, row.name]))) return "refused";
  if (!(await takes("pg_try_advisory_lock_shared($1)", [CREATION]))) return "refused";
  const id = await idOf(client, row);
  if (id === undefined) return "absent";
  if (!(await takes("pg_try_advisory_lock($1)", [id]))) return "refused";
  await client.query("SELECT pg_advisory_unlock_shared($1)", [CREATION]);
  return "existing";
}

/** Once an absent row has been written, its own lock takes over from the one on creation. */
export async function lockNewRow(client: Client, row: Row): Promise<void> {
  await client.query("SELECT pg_advisory_lock($1)", [await idOf(client, row)]);
  await client.query("SELECT pg_advisory_unlock_shared($1)", [CREATION]);
}

/** The other connection that stands in the way of `tryLockRow`. */
export async function holderOfRow(client: Client, row: Row): Promise<Session | undefined> {
  // `pg_locks` shows a key as two unsigned halves, and in `objsubid` whether it was given as one number or two.
  const { rows } = await client.query<{ pid: number; who: string | null; since: Date | null }>(
    `SELECT pid, backend_start AS since,
        concat_ws(', ', nullif(application_name, ''), 'role ' || usename, 'from ' || host(client_addr)) AS who
      FROM pg_locks JOIN pg_stat_activity USING (pid)
      WHERE locktype = 'advisory' AND granted AND mode = 'ExclusiveLock' AND pid <> pg_backend_pid()
        AND datname = current_database()
        AND CASE objsubid
          WHEN 1 THEN (classid::bigint << 32 | objid::bigint) IN ($3, $4)
          ELSE (classid::int, objid::int) = (${BY_NAME})
        END`,
    [row.table, row.name, CREATION, (await idOf(client, row)) ?? CREATION],
  );
  const [holder] = rows;
  if (!holder) return undefined;
  const facts = [holder.who, holder.since && `since ${holder.since.toISOString()}`, `ID ${holder.pid}`];
  return { pid: holder.pid, description: `a database session (${facts.filter(Boolean).join(", ")})` };
}

async function idOf(client: Client, { table, name }: Row): Promise<string | undefined> {
  return (await client.query<{ id: string }>(`SELECT id FROM ${table} WHERE name = $1`, [name])).rows[0]?.id;
}
