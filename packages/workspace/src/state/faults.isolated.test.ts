// The law of recovery: the state and the world disagree only about objects that a warning names.
import * as fs from "node:fs";
import { join } from "node:path";
import { StateSession } from "@planwalk/backends";
import type { Diagnostic } from "@planwalk/diagnostics";
import { parseStateFile, type State } from "@planwalk/states";
import { expect, test, vi } from "vitest";
import { fileState, openWorkspace } from "../index.ts";
import { disagreements, Lab } from "../testing/lab.ts";
import { must, onDisk, summaries, write } from "../testing/projects.ts";

/** Counts the operations that change a file, and fails those from `first` to `last`. */
const disk = vi.hoisted(() => ({ count: 0, first: Infinity, last: Infinity }));

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  const failure = (syscall: string) => {
    const isDue = ++disk.count >= disk.first && disk.count <= disk.last;
    return isDue ? Object.assign(new Error(`EIO: injected, ${syscall}`), { code: "EIO", syscall }) : undefined;
  };
  const failing =
    (name: keyof typeof fs, effect = real[name] as (...args: unknown[]) => unknown) =>
    (...args: unknown[]) => {
      const thrown = failure(name);
      if (!thrown) return effect(...args);
      const [file, content] = args;
      // A write that fails may have been partly made.
      if (name.startsWith("write") && typeof file === "number" && typeof content === "string") {
        real.writeSync(file, content.slice(0, disk.count === disk.first ? content.length / 2 : 0));
      }
      throw thrown;
    };
  const names = ["openSync", "writeSync", "writeFileSync", "renameSync", "unlinkSync", "rmSync", "mkdirSync"] as const;
  return {
    ...real,
    ...Object.fromEntries(
      [...names, "mkdtempSync", "fchmodSync", "ftruncateSync"].map((name) => [name, failing(name as "rmSync")]),
    ),
    // A real flush is slow, and nothing here could tell that it was left out.
    fsyncSync: failing("fsyncSync", () => {}),
    fdatasync: (_descriptor: number, done: (thrown?: Error) => void) => setImmediate(done, failure("fdatasync")),
  };
});

const STATE = "terraform.tfstate";
const JOURNAL = "terraform.tfstate.journal";
const PARALLELISM = 2;

const item = (label: string, rest = "", name = label) =>
  `resource "lab_item" "${label}" {\nname = "${name}"\n${rest}\n}\n`;
const BEFORE = ["dropped", "grown", "swapped", "rebuilt"].map((name) => item(name)).join("") + item("old", "", "moved");
const AFTER = [
  item("grown", "size = 2"),
  item("swapped", 'kind = "new"\nlifecycle { create_before_destroy = true }'),
  item("rebuilt", 'kind = "new"'),
  item("moved", "size = 3"),
  item("added", "size = length(lab_item.swapped.id)"),
  "moved {\nfrom = lab_item.old\nto = lab_item.moved\n}\n",
].join("");

type Files = Record<string, string>;

function filesIn(dir: string): Files {
  const names = fs.readdirSync(dir).filter((name) => name.includes("tfstate"));
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(join(dir, name), "utf8")]));
}

/** As Terraform would find it, without the journal. */
function storedIn(dir: string): State {
  return must(parseStateFile({ name: STATE, text: fs.readFileSync(join(dir, STATE), "utf8") })).state;
}

/** A folder whose next apply creates, updates, moves, destroys and replaces in both orders. */
async function beforeTheChange(seed: number) {
  const lab = new Lab(seed);
  const { dir, workspace } = await onDisk({ "main.tf": BEFORE }, { providers: lab.providers });
  await workspace.converge();
  write(dir, { "main.tf": AFTER });
  return { dir, workspace, lab };
}

async function failing<T>(first: number, last: number, work: () => Promise<T>): Promise<{ result: T; count: number }> {
  Object.assign(disk, { count: 0, first, last });
  try {
    return { result: await work(), count: disk.count };
  } finally {
    disk.first = Infinity;
  }
}

function namedIn(diagnostics: readonly Diagnostic[]): string[] {
  const lines = diagnostics.flatMap(({ detail }) => [...detail.matchAll(/lab_item\.(\w+).*\(being /g)]);
  return lines.map(([, name = ""]) => name);
}

async function expectLawToHold(
  dir: string,
  objects: ReadonlyMap<string, number>,
  operation?: string,
  told: readonly Diagnostic[] = [],
) {
  const opened = await StateSession.open(fileState(STATE, { dir }), operation ? { operation } : undefined);
  await must(opened).close();
  const named = new Set(namedIn([...told, ...opened.diagnostics]));
  expect(disagreements(must(opened).file?.state, objects).filter((name) => !named.has(name))).toEqual([]);
  expect(named.size).toBeLessThanOrEqual(PARALLELISM);
  expect(summaries(opened).filter((summary) => !/recovered|no known result/.test(summary))).toEqual([]);
  return named;
}

/** The journal of a whole apply, the state that it continues, and the world at each length that the journal had. */
async function recordedApply(seed: number) {
  const { dir, workspace, lab } = await beforeTheChange(seed);
  const moments = [{ length: 0, objects: new Map(lab.objects) }];
  let files: Files = {};
  lab.onChange = () => {
    moments.push({ length: fs.statSync(join(dir, JOURNAL)).size, objects: new Map(lab.objects) });
    if (moments.length > 2) return;
    files = filesIn(dir);
    fs.linkSync(join(dir, JOURNAL), join(dir, "whole"));
  };
  expect((await workspace.converge({ parallelism: PARALLELISM })).status).toBe("complete");
  const objectsAt = (cut: number) => moments.findLast(({ length }) => length <= cut)?.objects ?? new Map();
  return { dir, stored: files[STATE] ?? "", journal: fs.readFileSync(join(dir, "whole")), objectsAt };
}

test.each([1, 2])("a journal that is cut at any byte is recovered, with seed %d", async (seed) => {
  const { dir, stored, journal, objectsAt } = await recordedApply(seed);
  for (let cut = 0; cut <= journal.length; cut++) {
    const isIntact = fs.existsSync(join(dir, JOURNAL));
    if (!isIntact) write(dir, { [STATE]: stored });
    fs.appendFileSync(join(dir, JOURNAL), journal.subarray(isIntact ? cut - 1 : 0, cut));
    await expectLawToHold(dir, objectsAt(cut));
    // Only reading is done at every byte. Recovery reads alike, so it is tried around the ends of records.
    if (!journal.subarray(Math.max(cut - 2, 0), cut + 1).includes("\n")) continue;
    const named = await expectLawToHold(dir, objectsAt(cut), "plan");
    expect(disagreements(storedIn(dir), objectsAt(cut)).filter((name) => !named.has(name))).toEqual([]);
    expect(fs.existsSync(join(dir, JOURNAL))).toBe(false);
    fs.rmSync(join(dir, `${JOURNAL}.unsettled`), { force: true });
  }
});

// When every later operation fails too, the files are as a crash at that point would leave them.
const FAILURES = [
  ["one operation fails", (first: number) => first],
  ["the disk dies", () => Infinity],
] as const;

test.each(FAILURES)("nothing is lost wherever %s in an apply", async (_what, last) => {
  const { dir, lab: original } = await beforeTheChange(3);
  const before = filesIn(dir);
  for (let first = 1; ; first++) {
    const lab = new Lab(first + 100, original.objects);
    const { dir, workspace } = await onDisk({ ...before, "main.tf": AFTER }, { providers: lab.providers });
    const { count } = await failing(first, last(first), () => workspace.converge({ parallelism: PARALLELISM }));
    if (count < first) return expect(first).toBeGreaterThan(40);

    expect(storedIn(dir).isEmpty).toBe(false);
    const named = await expectLawToHold(dir, lab.objects, "plan");
    const { status } = await workspace.converge();
    expect([status, disagreements(storedIn(dir), lab.objects).filter((name) => !named.has(name))]).toEqual([
      "complete",
      [],
    ]);
    expect(fs.existsSync(join(dir, JOURNAL))).toBe(false);
  }
});

test.each(FAILURES)("nothing is lost wherever %s in a recovery", async (_what, last) => {
  const { stored, journal, objectsAt } = await recordedApply(4);
  const cut = journal.lastIndexOf('{"kind":"result"');
  for (let first = 1; ; first++) {
    const { dir } = await onDisk({ "main.tf": AFTER, [STATE]: stored, [JOURNAL]: journal.toString("utf8", 0, cut) });
    const workspace = await openWorkspace({ dir, env: {}, providers: new Lab(1, objectsAt(cut)).providers });
    const { result, count } = await failing(first, last(first), () => workspace.plan());
    if (count < first) return expect(first).toBeGreaterThan(15);
    expect((await expectLawToHold(dir, objectsAt(cut), "plan", result.diagnostics)).size).toBeGreaterThan(0);
  }
});
