import type { Duplex } from "node:stream";
import type { Client, ConnectConfig, ServerHostKeyAlgorithm } from "ssh2";
import { causeOf, Failure } from "../../failure.ts";
import { interrupted } from "../arguments.ts";
import { withoutPkcs8 } from "./private-key.ts";
import { type Endpoint, invalidConnection, type Settings } from "./settings.ts";

type Ssh = typeof import("ssh2");

export interface Link {
  readonly client: Client;
  /** Fails when the connection ends, for whatever reason. */
  readonly lost: Promise<never>;
  close(): void;
}

const LONGEST_ATTEMPT = 30_000;
const SHORTEST_ATTEMPT = 1_000;
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 10_000;

/**
 * Tries until the timeout, because a machine that was just created refuses connections at first, and then refuses
 * logins until its keys are installed. A `Failure` is something that no later attempt can mend.
 */
export async function connect(
  settings: Settings,
  onOutput: (line: string) => void,
  signal?: AbortSignal,
): Promise<Link> {
  const [{ default: ssh }, { setTimeout: sleep }] = await Promise.all([import("ssh2"), import("node:timers/promises")]);
  const deadline = performance.now() + settings.timeout;
  for (let pause = FIRST_PAUSE; !signal?.aborted; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    const allowance = Math.min(LONGEST_ATTEMPT, Math.max(SHORTEST_ATTEMPT, deadline - performance.now()));
    try {
      return await attempt(ssh, settings, allowance, signal);
    } catch (thrown) {
      if (thrown instanceof Failure) throw thrown;
      if (signal?.aborted) break;
      const left = deadline - performance.now();
      if (left <= 0)
        throw new Failure("Cannot connect over SSH", `The timeout ran out. In the last attempt: ${causeOf(thrown)}.`);
      onOutput(`Not connected yet (${causeOf(thrown)}); trying again`);
      await sleep(Math.min(pause, left), undefined, { signal }).catch(() => {});
    }
  }
  throw interrupted();
}

async function attempt(
  ssh: Ssh,
  settings: Settings,
  allowance: number,
  signal: AbortSignal | undefined,
): Promise<Link> {
  const { target, bastion } = settings;
  const clients: Client[] = [];
  const { promise: lost, reject } = rejectable();
  const cancel = () => reject(interrupted());
  const timer = setTimeout(() => reject(new Error("the host did not answer")), allowance);
  signal?.addEventListener("abort", cancel);

  function close(): void {
    signal?.removeEventListener("abort", cancel);
    for (const client of clients.toReversed()) client.end().destroy();
  }

  async function logIn(endpoint: Endpoint, sock?: Duplex): Promise<Client> {
    const config = configOf(ssh, { ...endpoint, privateKey: await withoutPkcs8(endpoint.privateKey) }, reject);
    const client = new ssh.Client();
    clients.push(client);
    // After a failure of the agent, the library goes on to the other ways of logging in.
    client.on("error", (thrown) => thrown.level === "agent" || reject(thrown));
    client.on("close", () => reject(new Error("the host closed the connection")));
    client.on("keyboard-interactive", (_name, _help, _language, prompts, answer) =>
      answer(prompts.map(() => endpoint.password ?? "")),
    );
    const ready = new Promise<Client>((resolve) => client.once("ready", () => resolve(client)));
    client.connect({ ...config, sock, agent: settings.agentSocket }).setNoDelay(true);
    return Promise.race([ready, lost]);
  }

  try {
    const tunnel = bastion && (await Promise.race([tunnelTo(target, await logIn(bastion)), lost]));
    return { client: await logIn(target, tunnel), lost, close };
  } catch (thrown) {
    close();
    throw thrown;
  } finally {
    clearTimeout(timer);
  }
}

function rejectable(): { promise: Promise<never>; reject(reason: Error): void } {
  let reject: (reason: Error) => void = () => {};
  const promise = new Promise<never>((_, rejectPromise) => {
    reject = rejectPromise;
  });
  // A connection that is closed after its work fails with nobody waiting.
  promise.catch(() => {});
  return { promise, reject };
}

function tunnelTo({ host, port }: Endpoint, bastion: Client): Promise<Duplex> {
  return new Promise((resolve, reject) => {
    bastion.forwardOut("127.0.0.1", 0, host, port, (thrown, channel) => (thrown ? reject(thrown) : resolve(channel)));
  });
}

function configOf(ssh: Ssh, endpoint: Endpoint, refuse: (reason: Failure) => void): ConnectConfig {
  const { prefix, host, port, user, password, privateKey, hostKey } = endpoint;
  if (privateKey !== undefined) {
    const key = [ssh.utils.parseKey(privateKey)].flat()[0];
    if (!key || key instanceof Error || !key.isPrivateKey()) {
      throw invalidConnection(`"${prefix}private_key" must hold the text of a private key without a passphrase.`);
    }
  }
  const config = {
    host: host.replace(/^\[(.*)\]$/, "$1"),
    port,
    username: user,
    password,
    privateKey,
    tryKeyboard: password !== undefined,
    readyTimeout: 0,
    keepaliveInterval: 2_000,
    keepaliveCountMax: 60,
  };
  if (hostKey === undefined) return config;

  const expected = ssh.utils.parseKey(hostKey.trim());
  if (expected instanceof Error)
    throw invalidConnection(`"${prefix}host_key" must hold a public key, such as "ssh-ed25519 AAAA...".`);
  // A host has keys of several types, and must be asked for the one that we can check.
  const serverHostKey: ServerHostKeyAlgorithm[] =
    expected.type === "ssh-rsa" ? ["rsa-sha2-512", "rsa-sha2-256", "ssh-rsa"] : [expected.type];
  const hostVerifier = (offered: Buffer) => {
    const matches = offered.equals(expected.getPublicSSH());
    if (!matches)
      refuse(new Failure("Wrong SSH host key", `The key of the host is not the one in "${prefix}host_key".`));
    return matches;
  };
  return { ...config, algorithms: { serverHostKey }, hostVerifier };
}
