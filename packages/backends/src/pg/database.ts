import type { Client } from "pg";

export interface Layout {
  readonly schema: string;
  readonly createsSchema: boolean;
  readonly createsTable: boolean;
  readonly createsIndex: boolean;
}

/** Locks are named by row id across the whole database, so all schemas draw from one sequence. */
const SEQUENCE = "public.global_states_id_seq";

/** Terraform's table of states, which is made on first use. */
export class Database {
  readonly schema: string;
  /** Quoted, for use in a query. */
  readonly table: string;
  readonly #layout: Layout;
  readonly #connect: (purpose: string) => Promise<Client>;

  constructor(layout: Layout, connect: (purpose: string) => Promise<Client>) {
    this.schema = layout.schema;
    this.table = `${quoted(layout.schema)}.states`;
    this.#layout = layout;
    this.#connect = connect;
  }

  /** The caller ends the connection. */
  async open(purpose: string): Promise<Client> {
    const client = await this.#connect(purpose);
    try {
      await this.#createIfAbsent(client);
      return client;
    } catch (thrown) {
      await client.end();
      throw thrown;
    }
  }

  async using<T>(purpose: string, work: (client: Client) => Promise<T>): Promise<T> {
    const client = await this.open(purpose);
    try {
      return await work(client);
    } finally {
      await client.end();
    }
  }

  /** It looks first, because even `IF NOT EXISTS` needs rights that a reader lacks. */
  async #createIfAbsent(client: Client): Promise<void> {
    const { schema, createsSchema, createsTable, createsIndex } = this.#layout;
    const { rows } = await client.query<{ hasSchema: boolean; hasTable: boolean }>(
      `SELECT to_regnamespace($1) IS NOT NULL AS "hasSchema", to_regclass($2) IS NOT NULL AS "hasTable"`,
      [quoted(schema), this.table],
    );
    if (rows[0]?.hasTable) return;
    const statements = [
      // Two runs that create the same table at once would collide in the catalogue.
      "SELECT pg_advisory_xact_lock(hashtext('planwalk'), 0)",
      createsSchema && !rows[0]?.hasSchema && `CREATE SCHEMA IF NOT EXISTS ${quoted(schema)}`,
      createsTable && `CREATE SEQUENCE IF NOT EXISTS ${SEQUENCE}`,
      createsTable &&
        `CREATE TABLE IF NOT EXISTS ${this.table}
          (id bigint PRIMARY KEY DEFAULT nextval('${SEQUENCE}'), name text UNIQUE, data text)`,
      createsIndex && `CREATE UNIQUE INDEX IF NOT EXISTS states_by_name ON ${this.table} (name)`,
    ];
    await client.query(statements.filter(Boolean).join(";"));
  }
}

function quoted(identifier: string): string {
  return `"${identifier.replaceAll('"', '""')}"`;
}
