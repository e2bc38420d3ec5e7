import type { ProviderDiagnostic } from "@planwalk/providers/internal";
import { Numbers, type Value } from "@planwalk/values/internal";
import { Failure } from "../../failure.ts";
import type { Environment } from "../../process/child.ts";
import { argument, flagArgument, textArgument } from "../arguments.ts";

export interface Endpoint {
  /** What the names of its arguments begin with. */
  readonly prefix: "" | "bastion_";
  readonly host: string;
  readonly port: number;
  readonly user: string;
  readonly password?: string;
  readonly privateKey?: string;
  readonly hostKey?: string;
}

/** A `connection` block, with its defaults. */
export interface Settings {
  readonly target: Endpoint;
  readonly bastion?: Endpoint;
  readonly agentSocket?: string;
  /** In milliseconds. */
  readonly timeout: number;
  readonly isWindows: boolean;
  readonly scriptPath: string;
  readonly warnings: readonly ProviderDiagnostic[];
}

const UNSUPPORTED = ["certificate", "bastion_certificate", "agent_identity", "proxy_host"];
const DEFAULT_TIMEOUT = 300_000;
const MILLISECONDS: Readonly<Record<string, number>> = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: 1e3, m: 6e4, h: 36e5 };

export function invalidConnection(detail: string): Failure {
  return new Failure("Invalid connection", detail);
}

export function readSettings(connection: Value | undefined, env: Environment): Settings {
  if (!connection || connection.kind === "null") {
    throw invalidConnection("This provisioner needs a connection block, in itself or in its resource.");
  }
  // An empty string counts as not set, so that a module can pass a variable through.
  const text = (name: string) => textArgument(connection, name) || undefined;
  refuseUnsupported(text);

  const host = text("host");
  if (!host) throw invalidConnection('"host" is empty.');
  const target: Endpoint = {
    prefix: "",
    host,
    port: portOf(connection, "port") ?? 22,
    user: text("user") ?? "root",
    password: text("password"),
    privateKey: text("private_key"),
    hostKey: text("host_key"),
  };
  const bastionHost = text("bastion_host");
  const bastion: Endpoint | undefined =
    bastionHost === undefined
      ? undefined
      : {
          prefix: "bastion_",
          host: bastionHost,
          port: portOf(connection, "bastion_port") ?? target.port,
          user: text("bastion_user") ?? target.user,
          password: text("bastion_password") ?? target.password,
          privateKey: text("bastion_private_key") ?? target.privateKey,
          hostKey: text("bastion_host_key"),
        };

  const platform = text("target_platform") ?? "unix";
  if (platform !== "unix" && platform !== "windows")
    throw invalidConnection('"target_platform" is "unix" or "windows".');
  const isWindows = platform === "windows";
  const scriptPath =
    text("script_path") ?? (isWindows ? "C:/windows/temp/terraform_%RAND%.cmd" : "/tmp/terraform_%RAND%.sh");
  return {
    target,
    bastion,
    agentSocket: agentSocketOf(connection, env),
    isWindows,
    scriptPath,
    ...timeoutOf(text("timeout")),
  };
}

function refuseUnsupported(text: (name: string) => string | undefined): void {
  const type = text("type") ?? "ssh";
  if (type === "winrm") {
    throw new Failure(
      "Unsupported connection",
      'Planwalk has no WinRM. Use type = "ssh" with target_platform = "windows".',
    );
  }
  if (type !== "ssh") throw invalidConnection('"type" is "ssh" or "winrm".');
  const name = UNSUPPORTED.find(text);
  if (name) throw new Failure("Unsupported connection", `Planwalk does not support the argument "${name}".`);
}

function portOf(connection: Value, name: string): number | undefined {
  const value = argument(connection, name);
  const port = value.kind === "number" ? Numbers.toDouble(value.value) : 0;
  if (!Number.isInteger(port) || port < 0 || port > 65_535)
    throw invalidConnection(`"${name}" is a whole number up to 65535.`);
  return port || undefined;
}

function agentSocketOf(connection: Value, env: Environment): string | undefined {
  const wanted = flagArgument(connection, "agent");
  if (wanted && !env.SSH_AUTH_SOCK) throw invalidConnection('"agent" is true, but SSH_AUTH_SOCK names no agent.');
  return wanted === false ? undefined : env.SSH_AUTH_SOCK || undefined;
}

/** Terraform takes a timeout without a unit for the default, and modules in use have such timeouts, so it only warns. */
function timeoutOf(duration: string | undefined): Pick<Settings, "timeout" | "warnings"> {
  if (duration === undefined) return { timeout: DEFAULT_TIMEOUT, warnings: [] };
  let timeout = 0;
  const rest = duration.replace(/(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|ms|s|m|h)/g, (_, amount: string, unit: string) => {
    timeout += Number(amount) * (MILLISECONDS[unit] ?? 0);
    return "";
  });
  if (rest === "") return { timeout, warnings: [] };
  const detail = '"timeout" is not a duration such as "30s" or "1h10m", so the default of five minutes was used.';
  return {
    timeout: DEFAULT_TIMEOUT,
    warnings: [{ severity: "warning", summary: "Invalid connection timeout", detail }],
  };
}
