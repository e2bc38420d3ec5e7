import { execFile } from "node:child_process";
import { jsonIn } from "../../remote/json-in.ts";
import { BadSetting } from "../../settings/kind.ts";
import { bytesIn, type KeyKind, type KeyNote } from "../key-kind.ts";

const shape = { command: "sequence" } as const;
const MAGIC = "OpenTofu-External-Key-Provider";
const TIMEOUT = 60_000;

interface Answer {
  readonly keys: { readonly encryption_key?: string; readonly decryption_key?: string };
  readonly meta: KeyNote;
}

/** A program that prints a line to name the protocol, reads the stored note or null, and prints its keys. */
export const externalKind: KeyKind<typeof shape> = {
  shape,
  open({ command: [program, ...args] = [] }, { dir, env }) {
    if (!program) throw new BadSetting("command", "must name a program");

    const run = (note: KeyNote | null) =>
      new Promise<string>((resolve, reject) => {
        const child = execFile(program, args, { cwd: dir, env, timeout: TIMEOUT }, (failure, stdout) => {
          // Its arguments and what it printed may hold a key.
          if (failure)
            reject(
              new Error(
                `${program} ${failure.killed ? "took over a minute" : `failed with ${failure.code ?? failure.signal}`}`,
              ),
            );
          else resolve(stdout);
        });
        // A program that needs no note may end without reading it.
        child.stdin?.on("error", () => {}).end(JSON.stringify(note));
      });

    async function ask(note: KeyNote | null): Promise<Partial<Answer>> {
      const [first = "", ...rest] = (await run(note)).split("\n");
      const heading = jsonIn<{ magic: string; version: number }>(first);
      if (heading?.magic !== MAGIC || heading.version !== 1)
        throw new Error(`the first line from ${program} does not announce version 1 of ${MAGIC}`);
      const answer = jsonIn<Answer>(rest.join("\n"));
      if (!answer) throw new Error(`the answer from ${program} is not JSON`);
      return answer;
    }

    return {
      async create() {
        const { keys, meta } = await ask(null);
        return {
          key: bytesIn(keys?.encryption_key, "the program's encryption_key"),
          note: meta ?? { external_data: null },
        };
      },
      recall: async (note) => bytesIn((await ask(note)).keys?.decryption_key, "the program's decryption_key"),
    };
  },
};
