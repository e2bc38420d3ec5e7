import type { ProviderDiagnostic, ProvisionRequest } from "@planwalk/providers/internal";
import type { Client, ClientChannel, ExecOptions, SFTPWrapper } from "ssh2";
import { causeOf, describeExit, diagnosticOf, Failure } from "../../failure.ts";
import type { Environment } from "../../process/child.ts";
import { forEachLine } from "../lines.ts";
import { connect } from "./connect.ts";
import { readSettings, type Settings } from "./settings.ts";

/** Makes a promise of a call that takes a callback. */
function called<T = void>(call: (done: (thrown: Error | null | undefined, result?: T) => void) => void): Promise<T> {
  return new Promise((resolve, reject) => call((thrown, result) => (thrown ? reject(thrown) : resolve(result as T))));
}

/** A host that we are logged in to. Files go by SFTP, so no shell ever reads their paths. */
export class Machine {
  constructor(
    readonly settings: Settings,
    private readonly client: Client,
    private readonly sftp: SFTPWrapper,
  ) {}

  write(path: string, content: Buffer, mode: number): Promise<void> {
    return called((done) => this.sftp.writeFile(path, content, { mode }, done));
  }

  /** A file that exists keeps its mode. */
  async upload(localPath: string, path: string): Promise<void> {
    await this.write(path, Buffer.alloc(0), 0o644);
    await called((done) => this.sftp.fastPut(localPath, path, done));
  }

  remove(path: string): Promise<void> {
    return called((done) => this.sftp.unlink(path, done));
  }

  setMode(path: string, mode: number): Promise<void> {
    return called((done) => this.sftp.chmod(path, mode, done));
  }

  isFolder(path: string): Promise<boolean> {
    return new Promise((resolve) => this.sftp.stat(path, (thrown, stats) => resolve(!thrown && stats.isDirectory())));
  }

  async ensureFolder(path: string): Promise<void> {
    if (!(await this.isFolder(path))) await called((done) => this.sftp.mkdir(path, { mode: 0o755 }, done));
  }

  /** How the command failed, or undefined if it did not. */
  async run(command: string, onOutput: (line: string) => void): Promise<string | undefined> {
    const start = (options: ExecOptions) =>
      new Promise<string | undefined>((resolve, reject) => {
        this.client.exec(command, options, (thrown, channel) =>
          thrown ? reject(thrown) : resolve(endOf(channel, onOutput)),
        );
      });
    // With a terminal, sudo works on hosts that demand one, and the command ends if the connection does.
    const pty = this.settings.isWindows
      ? undefined
      : { term: "xterm", cols: 80, rows: 40, modes: { ECHO: 0 } as const };
    if (!this.settings.agentSocket) return start({ pty });
    // A host may refuse to forward the agent. It does so before the command starts, which is thus never run twice.
    const forwarding = { pty, agentForward: true };
    return start(forwarding).catch(() => start({ pty }));
  }
}

function endOf(channel: ClientChannel, onOutput: (line: string) => void): Promise<string | undefined> {
  return new Promise((resolve) => {
    let ending: string | undefined = "was cut off without an exit status";
    forEachLine(channel, onOutput);
    forEachLine(channel.stderr, onOutput);
    channel.on("exit", (status: number | null, signal?: string) => {
      ending = status === 0 ? undefined : describeExit(status, signal);
    });
    channel.on("close", () => resolve(ending));
  });
}

/** Logs in for as long as `work` takes. */
export async function withMachine(
  { connection, onOutput, signal }: ProvisionRequest,
  env: Environment,
  work: (machine: Machine) => Promise<void>,
): Promise<readonly ProviderDiagnostic[]> {
  let warnings: readonly ProviderDiagnostic[] = [];
  try {
    const settings = readSettings(connection, env);
    warnings = settings.warnings;
    onOutput(settings.bastion ? "Connecting over SSH, through the bastion" : "Connecting over SSH");
    const { client, lost, close } = await connect(settings, onOutput, signal);
    const session = called<SFTPWrapper>((done) => client.sftp(done)).then(
      (sftp) =>
        work(
          new Machine(
            settings,
            client,
            sftp.on("error", () => {}),
          ),
        ),
      () => Promise.reject(new Error("the host offers no SFTP, which files and scripts are sent by")),
    );
    await Promise.race([session, lost])
      .catch((thrown) => {
        throw thrown instanceof Failure
          ? thrown
          : new Failure("The SSH session failed", `The cause: ${causeOf(thrown)}.`);
      })
      .finally(close);
    return warnings;
  } catch (thrown) {
    return [...warnings, diagnosticOf(thrown)];
  }
}
