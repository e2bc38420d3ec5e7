import { BadSetting, type Environment } from "../settings/kind.ts";
import { serviceOf } from "./files.ts";

const VARIABLES = {
  host: "PGHOST",
  hostaddr: "PGHOSTADDR",
  port: "PGPORT",
  dbname: "PGDATABASE",
  user: "PGUSER",
  password: "PGPASSWORD",
  passfile: "PGPASSFILE",
  service: "PGSERVICE",
  options: "PGOPTIONS",
  application_name: "PGAPPNAME",
  connect_timeout: "PGCONNECT_TIMEOUT",
  target_session_attrs: "PGTARGETSESSIONATTRS",
  load_balance_hosts: "PGLOADBALANCEHOSTS",
  channel_binding: "PGCHANNELBINDING",
  require_auth: "PGREQUIREAUTH",
  requirepeer: "PGREQUIREPEER",
  gssencmode: "PGGSSENCMODE",
  sslmode: "PGSSLMODE",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  sslrootcert: "PGSSLROOTCERT",
  sslcrl: "PGSSLCRL",
  sslcrldir: "PGSSLCRLDIR",
  ssl_min_protocol_version: "PGSSLMINPROTOCOLVERSION",
  ssl_max_protocol_version: "PGSSLMAXPROTOCOLVERSION",
};

const TLS_VERSIONS = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"];

/** libpq has more for some, which Planwalk cannot honour. */
const CHOICES: Readonly<Record<string, readonly string[]>> = {
  sslmode: ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"],
  target_session_attrs: ["any", "read-write", "read-only", "primary", "standby", "prefer-standby"],
  load_balance_hosts: ["disable"],
  channel_binding: ["disable", "prefer", "require"],
  gssencmode: ["disable", "prefer"],
  sslnegotiation: ["postgres"],
  sslcertmode: ["allow", "disable"],
  sslsni: ["1"],
  ssl_min_protocol_version: TLS_VERSIONS,
  ssl_max_protocol_version: TLS_VERSIONS,
};

/** To pass over one of these would make a connection less safe than was asked. */
const UNSUPPORTED = ["require_auth", "requirepeer", "sslcrldir", "replication"];

export type Parameters = Readonly<Record<string, string | undefined>>;

/** libpq's parameters, from a URL or from `name=value` pairs, over those of a service and then of the environment. */
export function connectionParameters(text: string, env: Environment): Parameters {
  const present = (pairs: readonly (readonly [string, string | undefined])[]) => pairs.filter(([, value]) => value);
  const inherited = present(Object.entries(VARIABLES).map(([name, variable]) => [name, env[variable]]));
  const given = present(/^postgres(ql)?:\/\//.test(text) ? fromUrl(text) : fromPairs(text));
  const { service } = Object.fromEntries([...inherited, ...given]);
  const parameters: Parameters = Object.fromEntries([
    ...inherited,
    ...(service ? serviceOf(service, env) : []),
    ...given,
  ]);
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value = parameters[name];
    if (value && !choices.includes(value))
      throw new BadSetting("conn_str", `takes one of these as its ${name}: ${choices.join(", ")}`);
  }
  for (const name of UNSUPPORTED)
    if (parameters[name]) throw new BadSetting("conn_str", `has ${name}, which is not supported`);
  for (const name of ["port", "connect_timeout", "keepalives", "keepalives_idle"]) {
    const pattern = name === "port" ? /^[\d,]*$/ : /^\d*$/;
    if (!pattern.test(parameters[name] ?? "")) throw new BadSetting("conn_str", `has a ${name} that is not a number`);
  }
  return parameters;
}

function fromUrl(text: string): (readonly [string, string])[] {
  try {
    // The URL parser wants exactly one host, and libpq takes any number.
    const [, start = "", servers = "", rest = ""] = /^([^/]*\/\/(?:[^/?]*@)?)([^/?]*)(.*)$/s.exec(text) ?? [];
    const url = new URL(`${start}none${rest}`);
    const places = servers.split(",").map((server) => /^\[?(.*?)\]?(?::([^:\]]*))?$/.exec(server) ?? []);
    const [host = "", port = ""] = [1, 2].map((at) =>
      places
        .map((place) => place[at] ?? "")
        .join(",")
        .replace(/^,+$/, ""),
    );
    const parts = { host, port, user: url.username, password: url.password, dbname: url.pathname.slice(1) };
    const decoded = Object.entries(parts).map(([name, part]) => [name, decodeURIComponent(part)] as const);
    return [...decoded, ...url.searchParams];
  } catch {
    throw new BadSetting("conn_str", "is not a valid URL. Special characters in a password need percent-encoding");
  }
}

function fromPairs(text: string): (readonly [string, string])[] {
  const pairs = [...text.matchAll(/\s*(\w+)\s*=\s*(?:'((?:[^'\\]|\\.)*)'|(?!')((?:[^\s\\]|\\.)*))/gy)];
  if (
    pairs
      .map(([whole]) => whole)
      .join("")
      .trim() !== text.trim()
  ) {
    throw new BadSetting("conn_str", "must be a postgres:// URL or a list of name=value pairs");
  }
  return pairs.map(([, name = "", quoted, bare = ""]) => [name, (quoted ?? bare).replace(/\\(.)/g, "$1")]);
}
