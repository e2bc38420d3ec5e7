import * as fs from "node:fs";
import { join, relative } from "node:path";
import { type Codec, fileState, StateSession, writeFileAtomically } from "@planwalk/backends/internal";
import {
  type Diagnostic,
  error,
  failed,
  hasErrors,
  isSystemError,
  type Outcome,
  ok,
  warning,
} from "@planwalk/diagnostics/internal";
import { type LeftState, objectsIn, type StateKeeping } from "@planwalk/module-tests/internal";
import { outcomeOf } from "../operation.ts";
import { inTheClear, stateCodec } from "../state/encryption.ts";
import { StateKeeper } from "../state/keeper.ts";
import { stateIn } from "../state/open.ts";
import { diskFolder, readOwnFile } from "../workdir/folder.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { formatNote, parseNote } from "./note.ts";

// Each state that has real objects gets a folder of its own, which is locked while its test is under way.
const NOTE = "test.json";
const statesDir = ({ dataDir }: Workdir) => join(dataDir, "test-states");
const storeIn = (folder: string) => fileState(join(folder, "terraform.tfstate"), { backup: false });
const codecFor = (workdir: Workdir) => outcomeOf((op) => stateCodec(op, workdir));
const openIn = (folder: string, codec: Codec) =>
  StateSession.open(storeIn(folder), { operation: "test" }, { warns: false, codec });

class KeptState implements StateKeeping {
  readonly #workdir: Workdir;
  readonly #folder: string;
  #session: StateSession | undefined;
  #codec: Promise<Outcome<Codec>> | undefined;

  constructor(workdir: Workdir, folder: string, session?: StateSession) {
    this.#workdir = workdir;
    this.#folder = folder;
    this.#session = session;
  }

  readonly apply: StateKeeping["apply"] = async (note, work) => {
    const opened = await this.#open(formatNote(note));
    if (!opened.ok) return opened;
    const keeper = new StateKeeper(this.#workdir, opened.value, undefined);
    const applying = work(keeper.recorder((live) => live));
    const { diagnostics } = await keeper.keep(applying);
    return ok({ ...(await applying), diagnostics });
  };

  async close(isCleanedUp: boolean): Promise<readonly Diagnostic[]> {
    const isDone = isCleanedUp && !this.#session?.unsettled.length;
    // Without its note, no other process opens the folder.
    if (isDone) fs.rmSync(join(this.#folder, NOTE), { force: true });
    const diagnostics = (await this.#session?.close()) ?? [];
    if (isDone) fs.rmSync(this.#folder, { recursive: true, force: true });
    return diagnostics;
  }

  async #open(note: string): Promise<Outcome<StateSession>> {
    this.#codec ??= codecFor(this.#workdir);
    const codec = await this.#codec;
    if (!codec.ok) return codec;
    try {
      fs.mkdirSync(statesDir(this.#workdir), { recursive: true });
      fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      const opened = this.#session ? ok(this.#session) : await openIn(this.#folder, codec.value);
      if (opened.ok) this.#session = opened.value;
      if (opened.ok) writeFileAtomically(join(this.#folder, NOTE), codec.value.encode(note));
      return opened;
    } catch (thrown) {
      if (!isSystemError(thrown)) throw thrown;
      return failed([
        error("Cannot store the state", `Nothing was applied, since it could be forgotten: ${thrown.message}`),
      ]);
    }
  }
}

export function keepState(workdir: Workdir): StateKeeping {
  return new KeptState(workdir, join(statesDir(workdir), crypto.randomUUID()));
}

export interface FoundState extends LeftState {
  /** As the user would write it. */
  readonly place: string;
  readonly session: StateSession;
}

/** The states that earlier processes have left, each locked in its turn. The caller closes its `keeping`. */
export async function* leftStates(workdir: Workdir): AsyncIterable<Outcome<FoundState>> {
  for (const name of diskFolder(workdir.dir).listDirectory(statesDir(workdir))) {
    const folder = join(statesDir(workdir), name);
    const place = relative(workdir.dir, folder);
    const text = readOwnFile(join(folder, NOTE));
    const attempt = text === undefined ? undefined : await storeIn(folder).tryLock?.("test");
    if (text === undefined || !attempt?.locked) continue;
    await attempt.release();

    const clear = await outcomeOf((op) => inTheClear(op, workdir, { name: join(place, NOTE), text }));
    const note = clear.ok ? parseNote(String(clear.value.text), join(place, NOTE)) : clear;
    const codec = note.ok ? await codecFor(workdir) : note;
    const opened = codec.ok ? await openIn(folder, codec.value) : codec;
    if (!note.ok || !opened.ok || hasErrors(opened.diagnostics)) yield failed(opened.diagnostics);
    else {
      const session = opened.value;
      yield ok({
        place,
        session,
        note: note.value,
        state: stateIn(session),
        keeping: new KeptState(workdir, folder, session),
      });
    }
  }
}

export function unsettledNotice({ note, session }: FoundState): Diagnostic[] {
  const lines = session.unsettled.map(({ description }) => `\n  ${description}`).join("");
  const detail = `A test in ${note.file} was cut short during these changes:${lines}\nNo state has an object that was being created. Look for it, and delete it.`;
  return lines ? [warning("Some changes have no known result", detail)] : [];
}

/** Warns of what is left, and removes the states that hold nothing. */
export async function noticesOfLeftStates(workdir: Workdir): Promise<Diagnostic[]> {
  const notices: Diagnostic[] = [];
  for await (const found of leftStates(workdir)) {
    notices.push(...found.diagnostics.map((one) => ({ ...one, severity: "warning" as const })));
    if (!found.ok) continue;
    const { note, state, place, keeping } = found.value;
    const lines = objectsIn(state)
      .map(({ address }) => `\n  ${address}`)
      .join("");
    const detail = `${note.file} made these, and their state is in ${place}:${lines}\nRun "planwalk test -cleanup" to destroy them.`;
    if (lines) notices.push(warning("An earlier test has left objects", detail));
    notices.push(...unsettledNotice(found.value), ...(await keeping.close(lines === "")));
  }
  return notices;
}
