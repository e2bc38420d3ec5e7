import type { Socket } from "node:net";
import { resolve } from "node:path";
import type { ConnectionOptions } from "node:tls";
import { messageOf } from "@planwalk/diagnostics/internal";
import { PATIENT_DIALLING } from "@planwalk/network";
import type { Client } from "pg";
import { thisUser } from "../lock-record.ts";
import type { Surroundings } from "../settings/kind.ts";
import type { Parameters } from "./connection-string.ts";
import { passwordIn, userFile } from "./files.ts";
import { tlsChoices } from "./tls.ts";

const DEFAULT_TIMEOUT_SECONDS = 60;
const DEFAULT_IDLE_SECONDS = 30;
const UNBOUND = "channel_binding is required, which takes TLS, a password and a server that offers it";

/** What is the client's business, in libpq or in Terraform's driver. Any other parameter is a setting of the server. */
const OF_THE_CLIENT =
  /^(host(addr)?|port|dbname|user|pass(word|file)|service|options|(fallback_)?application_name|connect_timeout|client_encoding|keepalives.*|tcp_user_timeout|target_session_attrs|load_balance_hosts|channel_binding|ssl.*|gss.*|krb.*|binary_parameters|disable_prepared_binary_result)$/;

/** What a server must answer to suit each `target_session_attrs`. */
const SUITS: Readonly<Record<string, string>> = {
  "read-write": "current_setting('transaction_read_only') = 'off'",
  "read-only": "current_setting('transaction_read_only') = 'on'",
  primary: "NOT pg_is_in_recovery()",
  standby: "pg_is_in_recovery()",
};

interface Server {
  readonly host: string;
  /** To dial in place of the host, which still names the server's certificate. */
  readonly address: string | undefined;
  readonly port: string;
}

/** The caller ends the connection. `purpose` shows in `pg_stat_activity`, and so to whoever finds a lock taken. */
export async function connect(parameters: Parameters, surroundings: Surroundings, purpose: string): Promise<Client> {
  const { target_session_attrs: target = "any" } = parameters;
  const failures: unknown[] = [];
  for (const kind of target === "prefer-standby" ? ["standby", "any"] : [target]) {
    for (const server of serversOf(parameters)) {
      for (const tls of server.host.startsWith("/") ? [false as const] : tlsChoices(parameters, surroundings)) {
        try {
          return await open({ server, tls, kind, purpose }, parameters, surroundings);
        } catch (thrown) {
          failures.push(thrown);
        }
      }
    }
  }
  throw failures.length === 1 ? failures[0] : new AggregateError(failures);
}

function serversOf({ host = "", hostaddr = "", port = "" }: Parameters): Server[] {
  const [hosts, addresses, ports] = [host.split(","), hostaddr.split(","), port.split(",")];
  return Array.from({ length: Math.max(hosts.length, addresses.length) }, (_, at) => ({
    host: hosts[at] || addresses[at] || "localhost",
    address: addresses[at] || undefined,
    port: ports[ports.length === 1 ? 0 : at] || "5432",
  }));
}

interface Attempt {
  readonly server: Server;
  readonly tls: ConnectionOptions | false;
  readonly kind: string;
  readonly purpose: string;
}

async function open({ server, tls, kind, purpose }: Attempt, parameters: Parameters, { dir, env }: Surroundings) {
  const { user = env.USER, dbname = user, passfile, options = "", channel_binding: binding } = parameters;
  const passwords = passfile ? resolve(dir, passfile) : userFile(env, ".pgpass");
  const hostName = server.host.startsWith("/") ? "localhost" : server.host;
  const password = parameters.password ?? passwordIn(passwords, [hostName, server.port, dbname ?? "", user ?? ""]);
  const switches = Object.entries(parameters)
    .filter(([name]) => !OF_THE_CLIENT.test(name))
    .map((pair) => `-c ${pair.join("=").replace(/[\s\\]/g, "\\$&")}`);
  // The library binds the login to the connection where the server offers that, but cannot insist on it.
  const binds = { offered: false, done: false };
  const boundPassword = async () => (binds.offered && password ? password : Promise.reject(new Error(UNBOUND)));
  const client = new (await import("pg")).Client({
    host: server.host,
    port: Number(server.port),
    stream: () => socketTo(server),
    database: dbname,
    user,
    password: binding === "require" ? boundPassword : password,
    options: [options, ...switches].join(" ").trim(),
    application_name: parameters.application_name ?? `planwalk ${purpose} by ${thisUser()}`,
    connectionTimeoutMillis: Number(parameters.connect_timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
    // A lock lasts only as long as its connection, which is idle for most of a long apply.
    keepAlive: parameters.keepalives !== "0",
    keepAliveInitialDelayMillis: Number(parameters.keepalives_idle ?? DEFAULT_IDLE_SECONDS) * 1000,
    ssl: tls,
    enableChannelBinding: tls !== false && binding !== "disable",
  });
  // A connection that breaks while idle would otherwise end the process. Its next query fails instead.
  client.on("error", () => {});
  client.connection.on("authenticationSASL", ({ mechanisms }: { mechanisms: string[] }) => {
    binds.offered = tls !== false && mechanisms.includes("SCRAM-SHA-256-PLUS");
  });
  client.connection.on("authenticationSASLFinal", () => {
    binds.done = binds.offered;
  });
  try {
    await client.connect();
    if (binding === "require" && !binds.done) throw new Error(UNBOUND);
    const test = SUITS[kind];
    if (test && !(await client.query<{ suits: boolean }>(`SELECT ${test} AS suits`)).rows[0]?.suits)
      throw new Error(`${server.host} is no ${kind} server`);
    return client;
  } catch (thrown) {
    await client.end();
    const lacksPassword = !password && messageOf(thrown).startsWith("SASL");
    throw lacksPassword ? new Error('the server wants a password; give it in "conn_str" or PGPASSWORD') : thrown;
  }
}

/** The library has no options for dialling. */
function socketTo({ host, address = host, port }: Server): Socket {
  const socket = new (process.getBuiltinModule("node:net").Socket)();
  if (host.startsWith("/")) return socket;
  const dial = socket.connect.bind(socket);
  return Object.assign(socket, { connect: () => dial({ host: address, port: Number(port), ...PATIENT_DIALLING }) });
}
