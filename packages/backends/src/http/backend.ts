import { routeIn } from "../remote/exchange.ts";
import { BadSetting, count, type Environment, type Kind, required, webAddress } from "../settings/kind.ts";
import type { Given } from "../settings/shape.ts";
import { DEFAULT_WORKSPACE } from "../store.ts";
import type { Call, Connection } from "./send.ts";
import { httpStore, type Routes } from "./store.ts";

const shape = {
  address: "string",
  update_method: "string",
  lock_address: "string",
  lock_method: "string",
  unlock_address: "string",
  unlock_method: "string",
  username: "string",
  password: "string",
  skip_cert_verification: "bool",
  retry_max: "number",
  retry_wait_min: "number",
  retry_wait_max: "number",
  client_ca_certificate_pem: "string",
  client_certificate_pem: "string",
  client_private_key_pem: "string",
} as const;

type Settings = Given<typeof shape>;

export const httpKind: Kind<typeof shape> = {
  shape,
  variables: Object.fromEntries(
    Object.keys(shape)
      .filter((name) => name !== "skip_cert_verification")
      .map((name) => [name, [`TF_HTTP_${name.toUpperCase()}`]]),
  ),
  open(settings, { env }) {
    const connection = connectionOf(settings, env);
    const routes = routesOf(settings);
    const refuse = () => Promise.reject(new Error("the http backend has no named workspaces"));
    return {
      hasOneWorkspace: true,
      store: (name) => httpStore(connection, name === DEFAULT_WORKSPACE ? routes : routesBeside(routes, name)),
      workspaces: async () => [DEFAULT_WORKSPACE],
      create: refuse,
      remove: refuse,
    };
  },
};

function connectionOf(settings: Settings, env: Environment): Connection {
  const { client_certificate_pem: cert, client_private_key_pem: key, client_ca_certificate_pem: ca } = settings;
  if (cert && !key) throw new BadSetting("client_certificate_pem", 'needs "client_private_key_pem"');
  if (key && !cert) throw new BadSetting("client_private_key_pem", 'needs "client_certificate_pem"');
  const tls = { ...(ca && { ca }), ...(cert && { cert, key }), rejectUnauthorized: !settings.skip_cert_verification };
  return {
    auth: settings.username ? `${settings.username}:${settings.password ?? ""}` : undefined,
    route: routeIn(env, tls),
    retries: {
      most: count("retry_max", settings.retry_max, 2),
      firstPauseSeconds: count("retry_wait_min", settings.retry_wait_min, 1),
      longestPauseSeconds: count("retry_wait_max", settings.retry_wait_max, 30),
    },
  };
}

function routesOf(settings: Settings): Routes {
  function methodOf(action: "update" | "lock" | "unlock", otherwise: string): string {
    const method = settings[`${action}_method`] || otherwise;
    if (!/^[\w-]+$/.test(method)) throw new BadSetting(`${action}_method`, "is not an HTTP method");
    return method;
  }
  function callOf(action: "lock" | "unlock"): Call | undefined {
    const address = settings[`${action}_address`];
    const method = methodOf(action, action.toUpperCase());
    return address ? { method, url: webAddress(`${action}_address`, address) } : undefined;
  }
  const url = webAddress("address", required("address", settings.address));
  return { update: { method: methodOf("update", "POST"), url }, lock: callOf("lock"), unlock: callOf("unlock") };
}

/** For a stack's deployments: `/state/app` becomes `/state/app-NAME`, and `/state/app/lock` `/state/app-NAME/lock`. */
function routesBeside({ update, lock, unlock }: Routes, name: string): Routes {
  const base = update.url.pathname;
  function beside(call: Call): Call {
    const url = new URL(call.url);
    const stem = url.pathname.startsWith(`${base}/`) ? base : url.pathname;
    url.pathname = stem + (stem.endsWith("/") ? "" : "-") + encodeURIComponent(name) + url.pathname.slice(stem.length);
    return { ...call, url };
  }
  return { update: beside(update), lock: lock && beside(lock), unlock: unlock && beside(unlock) };
}
