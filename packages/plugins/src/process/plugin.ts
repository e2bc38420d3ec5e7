import type { ProviderSource } from "@planwalk/addrs";
import { causeOf, Failure } from "../failure.ts";
import { type Channel, openChannel, UNIMPLEMENTED } from "../wire/grpc.ts";
import type { Method, Protocol } from "../wire/methods.ts";
import { newCredentials } from "./certificate.ts";
import { type Child, type Environment, spawnChild } from "./child.ts";
import {
  dial,
  firstLine,
  type Handshake,
  handshakeEnvironment,
  isInFolder,
  parseHandshake,
  silentEnvironment,
} from "./handshake.ts";

export interface LaunchOptions {
  readonly source: ProviderSource;
  /** An absolute path, or one relative to `cwd`. */
  readonly executable: string;
  readonly cwd: string;
  /** The provider's whole environment: nothing is inherited. */
  readonly env: Environment;
  /** By default only for a provider that listens where another user could reach it, as all do on Windows. */
  readonly mutualTls?: boolean;
  /** Gets each line of the provider's own log. Without it, the provider is told to write none. */
  readonly onLog?: ((line: string) => void) | undefined;
}

/** A provider that someone else has started, as a debugger does, and where it listens without TLS. */
export interface AttachOptions extends Pick<Handshake, "protocol" | "address"> {
  readonly source: ProviderSource;
}

const START_TIMEOUT = 60_000;
export const EXIT_TIMEOUT = 2_000;

/** Undefined if the time runs out first. Until then, the timer keeps the program alive. */
export async function within<T>(milliseconds: number, promise: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), milliseconds);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

export class Unimplemented extends Failure {}

/** A provider's process and the connection to it. Whatever goes wrong with either is thrown as a `Failure`. */
export class Plugin {
  #closing: Promise<void> | undefined;
  #loss: Promise<Failure> | undefined;

  private constructor(
    readonly name: string,
    readonly protocol: Protocol,
    /** Absent if the process is not ours. */
    private readonly child: Child | undefined,
    private readonly channel: Channel,
  ) {}

  static async launch(options: LaunchOptions): Promise<Plugin> {
    const { source, executable, cwd, onLog, mutualTls = process.platform === "win32" } = options;
    const refuse = (problem: string, lastWords = "") =>
      new Failure("Cannot start the provider", `${source.text} (${executable}) ${problem}.${lastWords}`);

    const credentials = mutualTls ? await newCredentials() : undefined;
    const env = { ...options.env, ...handshakeEnvironment(credentials), ...(!onLog && silentEnvironment(source.type)) };
    const child = await spawnChild(executable, cwd, env, onLog).catch((thrown) => {
      throw refuse(`could not be run: ${causeOf(thrown)}`);
    });
    const giveUp = async (problem: string) => {
      child.kill();
      await child.ended;
      return refuse(problem, child.stderr.describe());
    };

    const greeting = Promise.race([firstLine(child.stdout).then(parseHandshake), child.ended]);
    const handshake = await within(START_TIMEOUT, greeting);
    if (typeof handshake !== "object") throw await giveUp(handshake ?? "gave no handshake within a minute");
    if (!mutualTls && !isInFolder(handshake, child.folder)) {
      child.kill();
      await child.ended;
      return Plugin.launch({ ...options, mutualTls: true });
    }
    if (mutualTls && !handshake.certificate)
      throw await giveUp("listens where other users could reach it, without TLS");
    const socket = await dial(handshake, credentials).catch(async (thrown) => {
      throw await giveUp(`accepts no connection: ${causeOf(thrown)}`);
    });

    const channel = openChannel(socket);
    // What a provider prints comes by this stream, and it blocks if nobody listens.
    channel.drain("/plugin.GRPCStdio/StreamStdio");
    return new Plugin(source.text, handshake.protocol, child, channel);
  }

  static async attach({ source, protocol, address }: AttachOptions): Promise<Plugin> {
    const socket = await dial({ protocol, address, certificate: "" }, undefined).catch((thrown) => {
      throw new Failure(
        "Cannot reach the provider",
        `The running ${source.text} accepts no connection: ${causeOf(thrown)}.`,
      );
    });
    return new Plugin(source.text, protocol, undefined, openChannel(socket));
  }

  async call<Request, Response>(method: Method<Request, Response>, request: Request): Promise<Response> {
    return this.decode(method, await this.callForBytes(method, request));
  }

  /** For a reply that is a stream. It gives the first message that is not an interim one. */
  async stream<Request, Response>(
    method: Method<Request, Response>,
    request: Request,
    isInterim: (message: Response) => boolean,
  ): Promise<Response> {
    function hear(bytes: Uint8Array): boolean {
      try {
        return isInterim(method.response.decode(bytes));
      } catch {
        // It is then taken for the answer, and found to be garbled.
        return false;
      }
    }
    return this.decode(method, await this.callForBytes(method, request, hear));
  }

  async callForBytes<Request>(
    method: Method<Request, unknown>,
    request: Request,
    isInterim?: (message: Uint8Array) => boolean,
  ): Promise<Uint8Array> {
    const path = method.paths[this.protocol];
    const answer = await this.channel.call(path, method.request.encode(request), isInterim);
    if (answer.kind === "reply") return answer.bytes;
    if (answer.kind === "lost" || (answer.kind === "broken" && this.#closing)) {
      this.#loss ??= this.#explainLoss();
      throw await this.#loss;
    }
    const call = path.slice(path.lastIndexOf("/") + 1);
    if (answer.kind === "broken") throw new Failure("The provider failed", `${this.name} broke off the call ${call}.`);
    if (answer.status === UNIMPLEMENTED) {
      throw new Unimplemented(
        "Unsupported by the provider",
        `${this.name} lacks the call ${call}. A newer version may have it.`,
      );
    }
    throw new Failure(
      "The provider failed",
      `${this.name} refused the call ${call}: ${answer.message} (gRPC status ${answer.status}).`,
    );
  }

  decode<Response>(method: Method<unknown, Response>, bytes: Uint8Array): Response {
    try {
      return method.response.decode(bytes);
    } catch {
      throw new Failure("Bug in the provider", `${this.name} sent a garbled reply to ${method.paths[this.protocol]}.`);
    }
  }

  /** Settles when the process has ended. */
  close(): Promise<void> {
    this.#closing ??= this.#shutDown();
    return this.#closing;
  }

  async #shutDown(): Promise<void> {
    if (!this.child) return this.channel.close();
    // The call is never answered: the provider just exits.
    this.channel.drain("/plugin.GRPCController/Shutdown");
    if ((await within(EXIT_TIMEOUT, this.child.ended)) === undefined) this.child.kill();
    await this.child.ended;
    this.channel.close();
  }

  async #explainLoss(): Promise<Failure> {
    if (this.#closing) return new Failure("The provider is closed", `${this.name} was shut down before it answered.`);
    const how = (this.child && (await within(EXIT_TIMEOUT, this.child.ended))) ?? "broke off the connection";
    return new Failure(
      "The provider crashed",
      `${this.name} ${how} before it answered.${this.child?.stderr.describe() ?? ""}`,
    );
  }
}
