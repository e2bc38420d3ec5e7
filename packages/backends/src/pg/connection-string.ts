import { BadSetting, type Environment } from "../settings/kind.ts";

const VARIABLES = {
  host: "PGHOST",
  port: "PGPORT",
  dbname: "PGDATABASE",
  user: "PGUSER",
  password: "PGPASSWORD",
  options: "PGOPTIONS",
  application_name: "PGAPPNAME",
  connect_timeout: "PGCONNECT_TIMEOUT",
  sslmode: "PGSSLMODE",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  sslrootcert: "PGSSLROOTCERT",
};

const SSL_MODES = ["disable", "require", "verify-ca", "verify-full"];

export type Parameters = Readonly<Record<string, string | undefined>>;

/** libpq's parameters, from a URL or from `name=value` pairs, over those of the environment. */
export function connectionParameters(text: string, env: Environment): Parameters {
  const inherited = Object.entries(VARIABLES).map(([name, variable]) => [name, env[variable]]);
  const given = /^postgres(ql)?:\/\//.test(text) ? fromUrl(text) : fromPairs(text);
  const parameters: Parameters = Object.fromEntries([...inherited, ...given].filter(([, value]) => value));
  if (!SSL_MODES.includes(parameters.sslmode ?? "require")) {
    throw new BadSetting("conn_str", `takes one of these as its sslmode: ${SSL_MODES.join(", ")}`);
  }
  for (const name of ["port", "connect_timeout"]) {
    if (!/^\d*$/.test(parameters[name] ?? "")) throw new BadSetting("conn_str", `has a ${name} that is not a number`);
  }
  return parameters;
}

function fromUrl(text: string): (readonly [string, string])[] {
  try {
    // The URL parser wants a host after a user, and libpq does not.
    const hasNoHost = /^[^/]*\/\/[^/?]*@(?=[/?]|$)/.exec(text)?.[0];
    const url = new URL(hasNoHost ? `${hasNoHost}none${text.slice(hasNoHost.length)}` : text);
    const host = hasNoHost ? "" : url.hostname.replace(/^\[|\]$/g, "");
    const parts = { host, port: url.port, user: url.username, password: url.password, dbname: url.pathname.slice(1) };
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
