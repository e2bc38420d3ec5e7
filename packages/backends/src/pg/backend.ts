import { backendOn } from "../remote/workspaces.ts";
import type { Kind } from "../settings/kind.ts";
import { connect } from "./connect.ts";
import { connectionParameters } from "./connection-string.ts";
import { Database } from "./database.ts";
import { pgStore } from "./store.ts";

const shape = {
  conn_str: "string",
  schema_name: "string",
  skip_schema_creation: "bool",
  skip_table_creation: "bool",
  skip_index_creation: "bool",
} as const;

export const pgKind: Kind<typeof shape> = {
  shape,
  variables: Object.fromEntries(Object.keys(shape).map((name) => [name, [`PG_${name.toUpperCase()}`]])),
  open(settings, surroundings) {
    const parameters = connectionParameters(settings.conn_str ?? "", surroundings.env);
    const layout = {
      schema: settings.schema_name || "terraform_remote_state",
      createsSchema: !settings.skip_schema_creation,
      createsTable: !settings.skip_table_creation,
      createsIndex: !settings.skip_index_creation,
    };
    const database = new Database(layout, (purpose) => connect(parameters, surroundings, purpose));
    const { host = "localhost", port = "5432", user = "", dbname = user } = parameters;
    return backendOn({
      store: (name) => pgStore(database, `postgres://${host}:${port}/${dbname}`, name),
      names: () =>
        database.using("workspace list", async (client) => {
          const { rows } = await client.query<{ name: string }>(`SELECT name FROM ${database.table}`);
          return rows.map(({ name }) => name);
        }),
      remove: (name) =>
        database.using("workspace delete", async (client) => {
          await client.query(`DELETE FROM ${database.table} WHERE name = $1`, [name]);
        }),
    });
  },
};
