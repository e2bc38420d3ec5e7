import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fileState, memoryState, openWorkspace, type StateStore, type WorkspaceOptions } from "../index.ts";
import { Lab } from "../testing/lab.ts";
import { addresses, must, onDisk, summaries, write } from "../testing/projects.ts";

const STATE = "terraform.tfstate";
const JOURNAL = "terraform.tfstate.journal";
const CHAIN = `
  resource "lab_item" "first" { name = "first" }
  resource "lab_item" "second" {
    name = "second"
    size = length(lab_item.first.id)
  }`;
const IN_FLIGHT = "Some changes have no known result";
const LACKING = "The state lacks the work of an earlier apply";
const RECOVERED = [IN_FLIGHT, "The state was recovered"];

const textAt = (dir: string, name: string) => fs.readFileSync(join(dir, name), "utf8");
const details = ({ diagnostics }: { diagnostics: readonly { detail: string }[] }) =>
  diagnostics.map(({ detail }) => detail).join("\n");

/** Applies the chain, and calls `during` while its second object is being created. */
async function midApply(during: (dir: string) => unknown, main = CHAIN, options: WorkspaceOptions = {}) {
  const lab = new Lab(1);
  const { dir, workspace } = await onDisk({ "main.tf": main }, { providers: lab.providers, ...options });
  let observed: unknown;
  lab.onChange = (name) => {
    if (name === "second") observed = Promise.resolve().then(() => during(dir));
    return Promise.allSettled([observed]);
  };
  const result = await workspace.converge();
  await observed;
  lab.onChange = () => {};
  return { dir, lab, result };
}

/** A folder as a kill during the second object's creation leaves it, with the first only in the journal. */
async function crashed(options: WorkspaceOptions = {}, main = CHAIN) {
  const files: Record<string, string> = { "main.tf": main };
  const { lab } = await midApply((dir) => {
    const stored = JSON.parse(textAt(dir, STATE));
    files[STATE] = JSON.stringify({ ...stored, serial: 1, resources: [] });
    files[JOURNAL] = textAt(dir, JOURNAL);
  }, main);
  return onDisk(files, { providers: lab.providers, ...options });
}

function editState(dir: string, fields: object): void {
  write(dir, { [STATE]: JSON.stringify({ ...JSON.parse(textAt(dir, STATE)), ...fields }) });
}

test("the journal is private, and a finished apply leaves none", async () => {
  const { dir } = await midApply((dir) => expect(fs.statSync(join(dir, JOURNAL)).mode & 0o777).toBe(0o600));
  expect(fs.readdirSync(dir)).toEqual(["main.tf", STATE]);
});

test("reading sees the journal and changes nothing, nor does a plan without the lock", async () => {
  const { dir, workspace } = await crashed({ lock: false });
  const before = [textAt(dir, STATE), textAt(dir, JOURNAL)];
  expect(await addresses(workspace)).toEqual(["lab_item.first"]);
  expect(must(await workspace.state.read())?.text).toContain('"first"');
  expect((await workspace.plan()).change("lab_item.first")?.action).toBe("no-op");
  expect([textAt(dir, STATE), textAt(dir, JOURNAL)]).toEqual(before);
});

test("the next plan stores what had finished and names what had not, until an apply makes it", async () => {
  const { dir, workspace } = await crashed();
  write(dir, { [`.${STATE}.abc123.tmp`]: "half a snapshot" });
  const plan = await workspace.plan();
  expect(summaries(plan).sort()).toEqual(RECOVERED);
  expect(details(plan)).toContain("lab_item.second (being created)");
  expect(textAt(dir, STATE)).toContain('"first"');
  expect(fs.readdirSync(dir)).toEqual(["main.tf", STATE, `${STATE}.backup`, `${JOURNAL}.unsettled`]);
  expect(summaries(await workspace.apply(plan))).toEqual([IN_FLIGHT]);
  expect(fs.readdirSync(dir)).toEqual(["main.tf", STATE, `${STATE}.backup`]);
});

test.each([true, false])("a plan from before the crash is stale, with lock %s", async (lock) => {
  const { dir, workspace } = await crashed({ lock });
  fs.renameSync(join(dir, JOURNAL), join(dir, "later"));
  const plan = await workspace.plan();
  fs.renameSync(join(dir, "later"), join(dir, JOURNAL));
  expect(summaries(await workspace.apply(plan))).toContain("The plan is stale");
});

test.each([{ serial: 7 }, { lineage: "other" }, { outputs: { theirs: { value: 1, type: "number" } } }])(
  "a state that has moved on to %o is not touched",
  async (fields) => {
    const { dir, workspace } = await crashed();
    editState(dir, fields);
    const [stored, journal] = [textAt(dir, STATE), textAt(dir, JOURNAL)];
    expect(details(await workspace.plan())).toMatch(/lab_item\.first \(id "first:\d+"\).*journal\.kept-1/s);
    expect([textAt(dir, STATE), textAt(dir, `${JOURNAL}.kept-1`)]).toEqual([stored, journal]);
    expect(summaries(await workspace.plan())).toEqual([IN_FLIGHT, LACKING]);
    must(await workspace.state.settle(["lab_item.second"]));
    expect(summaries(await workspace.plan())).toEqual([LACKING]);
  },
);

test("a sensitive id is not listed", async () => {
  const { dir, workspace } = await crashed();
  editState(dir, { serial: 7 });
  const marked = '"sensitive_attributes":[[{"type":"get_attr","value":"id"}]]';
  write(dir, { [JOURNAL]: textAt(dir, JOURNAL).replace('"sensitive_attributes":[]', marked) });
  expect(details(await workspace.plan())).toContain("lab_item.first\n");
});

test("another writer's snapshot is not mistaken for the one that was about to be stored", async () => {
  const { dir, workspace } = await crashed();
  const { lineage } = JSON.parse(textAt(dir, STATE));
  fs.appendFileSync(join(dir, JOURNAL), `${JSON.stringify({ kind: "base", lineage, serial: 7, digest: "ours" })}\n`);
  editState(dir, { serial: 7 });
  expect(summaries(await workspace.plan())).toContain("The state lacks the work of an earlier apply");
});

test("a damaged line costs only its own record, and the journal is kept", async () => {
  const { dir, workspace } = await crashed();
  write(dir, { [JOURNAL]: textAt(dir, JOURNAL).replace(/\{"kind":"start".*/, "\0\0\0") });
  expect(details(await workspace.plan())).toMatch(/Line 3 of .*journal\.kept-1/);
  expect(await addresses(workspace)).toEqual(["lab_item.first"]);
  await workspace.converge();
  expect(summaries(await workspace.plan())).toEqual(["The journal is damaged"]);
  expect(await workspace.state.settle()).toMatchObject({ value: [expect.stringContaining("Line 3")], diagnostics: [] });
  expect(summaries(await workspace.plan())).toEqual([]);
});

test("a journal of a later format stops the run and stays", async () => {
  const { dir, workspace } = await crashed();
  write(dir, { [JOURNAL]: '{"planwalk_journal":2}\n' });
  expect(summaries(await workspace.converge())).toEqual(["Unsupported journal format"]);
  expect(fs.existsSync(join(dir, JOURNAL))).toBe(true);
});

test("a second apply without the lock leaves a running apply's journal alone", async () => {
  const { result } = await midApply(async (dir) => {
    const lab = new Lab(2);
    const second = await openWorkspace({ dir, env: {}, lock: false, providers: lab.providers });
    expect(details(await second.converge({ refresh: false }))).toContain("Another apply is writing");
    expect([lab.objects.size, textAt(dir, JOURNAL).includes("lab_item.first")]).toEqual([0, true]);
  });
  expect(result.status).toBe("complete");
});

test("nothing is created while the state cannot be written", async () => {
  const state = { read: async () => undefined, write: () => Promise.reject(new Error("read-only")) };
  const { lab, result } = await midApply(() => {}, CHAIN, { state });
  expect([result.status, lab.objects.size]).toEqual(["failed", 0]);
});

test.each(["recovering", "pushing the copy"])(
  "a store that is lost during an apply is completed by %s",
  async (way) => {
    const { dir: home } = await onDisk({});
    const file = fileState(STATE, { dir: home });
    let isLost = false;
    const state: StateStore = {
      ...file,
      write: (text) => (isLost ? Promise.reject(new Error("no route")) : file.write(text)),
    };
    const lose = () => {
      isLost = true;
    };
    const { dir, lab, result } = await midApply(lose, CHAIN, { state });
    expect(details(result)).toMatch(/no route.*The journal has every change/s);

    const workspace = await openWorkspace({ dir, env: {}, state: file, providers: lab.providers });
    if (way !== "recovering") must(await workspace.state.push({ name: "copy", text: textAt(dir, "errored.tfstate") }));
    expect((await workspace.plan()).details?.changes.map(({ action }) => action)).toEqual(["no-op", "no-op"]);
    expect(fs.readdirSync(home)).toEqual([STATE, `${STATE}.backup`]);
  },
);

test("a call in flight stays named through all that does not make its object", async () => {
  const { workspace } = await crashed();
  await workspace.converge({ approve: () => false });
  await workspace.converge({ targets: ["lab_item.first"] });
  await workspace.converge({ mode: "refresh-only" });
  await workspace.converge({ mode: "destroy" });
  expect(summaries(await workspace.state.settle(["lab_item.sec"]))).toEqual(["Nothing to settle"]);
  expect(summaries(await workspace.state.list())).toEqual([IN_FLIGHT]);
});

test("an update in flight is settled by an apply that succeeds", async () => {
  const { dir, workspace } = await crashed();
  write(dir, { [JOURNAL]: textAt(dir, JOURNAL).replace('second","action":"create', 'first","action":"update') });
  expect(details(await workspace.plan())).toContain("lab_item.first (being updated)");
  await workspace.converge({ mode: "refresh-only" });
  expect(summaries(await workspace.plan())).toEqual([]);
});

test("the warnings move with the state to another backend", async () => {
  const { dir, workspace } = await crashed();
  write(dir, { "backend.tf": 'terraform {\nbackend "local" { path = "moved.tfstate" }\n}' });
  must(await workspace.init({ approveCopies: () => "copy" }));
  expect(details(await workspace.plan())).toContain("lab_item.second (being created)");
  expect(fs.existsSync(join(dir, `${JOURNAL}.unsettled`))).toBe(false);
});

test.each([true, false])("a push of what was pulled after a crash stores it, with force %s", async (force) => {
  const { dir, workspace } = await crashed();
  const text = must(await workspace.state.pullBytes());
  expect(summaries(await workspace.state.push({ name: "pulled", text }, { force }))).toEqual([IN_FLIGHT]);
  expect([textAt(dir, STATE).includes('"first"'), fs.existsSync(join(dir, JOURNAL))]).toEqual([true, false]);
  expect(summaries(await workspace.plan())).toEqual([IN_FLIGHT]);
});

test("a push that drops a crashed run's work says so", async () => {
  const { dir, workspace } = await crashed();
  const pushed = await workspace.state.push({ name: "old", text: textAt(dir, STATE) }, { force: true });
  expect([summaries(pushed), await addresses(workspace)]).toEqual([[IN_FLIGHT, LACKING], []]);
});

test("an apply without a lock does not write over another's, and keeps its own state in a file", async () => {
  const { read, write } = memoryState();
  const state = { read, write };
  const theirs = JSON.stringify({ version: 4, lineage: "theirs", serial: 1 });
  const { dir, result } = await midApply(() => write(theirs), CHAIN, { state });
  expect([result.status, await read()]).toEqual(["failed", theirs]);
  expect(textAt(dir, "errored.tfstate")).toContain('"second"');
});
