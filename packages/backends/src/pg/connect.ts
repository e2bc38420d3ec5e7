import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Client, ClientConfig } from "pg";
import { messageOf } from "../failure.ts";
import { thisUser } from "../lock-record.ts";
import type { Parameters } from "./connection-string.ts";

const DEFAULT_TIMEOUT_SECONDS = 60;

/** The caller ends the connection. `purpose` shows in `pg_stat_activity`, and so to whoever finds a lock taken. */
export async function connect(parameters: Parameters, dir: string, purpose: string): Promise<Client> {
  const { host, port, dbname, user, password, options, application_name, connect_timeout, ...others } = parameters;
  const { sslmode, sslcert, sslkey, sslrootcert, ...serverSettings } = others;
  const switches = Object.entries(serverSettings).map((pair) => `-c ${pair.join("=").replace(/[\s\\]/g, "\\$&")}`);
  const client = new (await import("pg")).Client({
    host: host ?? "localhost",
    port: Number(port ?? 5432),
    database: dbname,
    user,
    password,
    options: [options ?? "", ...switches].join(" ").trim(),
    application_name: application_name ?? `planwalk ${purpose} by ${thisUser()}`,
    connectionTimeoutMillis: Number(connect_timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
    // A lock lasts only as long as its connection, which is idle for most of a long apply.
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
    ssl: host?.startsWith("/") ? false : tlsOf(parameters, dir),
  });
  // A connection that breaks while idle would otherwise end the process. Its next query fails instead.
  client.on("error", () => {});
  try {
    await client.connect();
  } catch (thrown) {
    await client.end();
    const lacksPassword = !password && messageOf(thrown).startsWith("SASL");
    throw lacksPassword ? new Error('the server wants a password; give it in "conn_str" or PGPASSWORD') : thrown;
  }
  return client;
}

/** As in libpq, `require` checks the certificate only if a root is given, and only `verify-full` checks the name. */
function tlsOf({ sslmode = "require", sslcert, sslkey, sslrootcert }: Parameters, dir: string): ClientConfig["ssl"] {
  if (sslmode === "disable") return false;
  const read = (path: string | undefined) => (path ? readFileSync(resolve(dir, path), "utf8") : undefined);
  return {
    ca: read(sslrootcert),
    cert: read(sslcert),
    key: read(sslkey),
    rejectUnauthorized: sslmode !== "require" || sslrootcert !== undefined,
    ...(sslmode !== "verify-full" && { checkServerIdentity: () => undefined }),
  };
}
