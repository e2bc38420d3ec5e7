import { mkdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Environment } from "../process/child.ts";
import { bytes, integer, message, text } from "../wire/protobuf.ts";
import type { SchemaBytes } from "./fetch.ts";

/** Neither method fails: a cache that cannot be used only costs time. */
export interface SchemaCache {
  read(): SchemaBytes | undefined;
  write(schema: SchemaBytes): void;
}

const entry = message({ fingerprint: [1, text], protocol: [2, integer], schemas: [3, bytes], identities: [4, bytes] });
const CHECKSUM_LENGTH = 4;

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** What a shell or a user changes from one command to the next, and no provider reads. */
const PASSING = /^(_|PWD|OLDPWD|SHLVL|TMPDIR|TF_(VAR_.*|CLI_ARGS.*|DATA_DIR|WORKSPACE|INPUT|IN_AUTOMATION))$/;
/** What tells one terminal or login from the next. */
const OF_A_TERMINAL =
  /^((COLOR)?TERM|COLUMNS|LINES|STY|WINDOWID|GPG_TTY|TMUX(_PANE)?|SSH_(TTY|CLIENT|CONNECTION|AUTH_SOCK|AGENT_PID)|(TERM|ITERM|WT|KITTY|GNOME_TERMINAL|KONSOLE|VSCODE|XDG_SESSION)_.*)$/;

/** A schema can depend on the environment: a variable turns a feature on, or makes a required argument optional. */
async function digestOf(env: Environment): Promise<string> {
  const { createHash } = await import("node:crypto");
  const names = Object.keys(env).filter(
    (name) => !PASSING.test(name) && !OF_A_TERMINAL.test(name) && env[name] !== undefined,
  );
  return createHash("sha256")
    .update(JSON.stringify(names.sort().map((name) => [name, env[name]])))
    .digest("hex");
}

/**
 * One file for each executable: a checksum, then the entry. Hashing an executable of a gigabyte takes as long as
 * asking it, so it is known by its inode, size and times. Nothing can alter a file and keep its change time.
 */
export async function openSchemaCache(
  folder: string,
  executable: string,
  env: Environment,
): Promise<SchemaCache | undefined> {
  const [{ crc32 }, environment] = await Promise.all([import("node:zlib"), digestOf(env)]);
  const path = attempt(() => realpathSync.native(executable));
  const stats = path && attempt(() => statSync(path, { bigint: true }));
  if (!path || !stats) return undefined;
  const fingerprint = [path, stats.dev, stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs, environment].join("\n");
  const file = join(folder, `${basename(path)}-${crc32(path).toString(16)}.schema1`);

  function read(): SchemaBytes | undefined {
    const content = readFileSync(file);
    const body = new Uint8Array(content.buffer, content.byteOffset + CHECKSUM_LENGTH, content.length - CHECKSUM_LENGTH);
    if (content.readUInt32BE() !== crc32(body)) return undefined;
    const { protocol, schemas, identities, ...found } = entry.decode(body);
    if (found.fingerprint !== fingerprint || !schemas || !identities) return undefined;
    return protocol === 5 || protocol === 6 ? { protocol, schemas, identities } : undefined;
  }

  function write(schema: SchemaBytes): void {
    const body = entry.encode({ fingerprint, ...schema });
    const checksum = Buffer.alloc(CHECKSUM_LENGTH);
    checksum.writeUInt32BE(crc32(body));
    // By renaming, so that a run that reads at the same time finds a whole file.
    const draft = `${file}.${process.pid}-${Math.random().toString(36).slice(2)}`;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    try {
      writeFileSync(draft, Buffer.concat([checksum, body]), { flag: "wx" });
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  }

  return { read: () => attempt(read), write: (schema) => attempt(() => write(schema)) };
}
