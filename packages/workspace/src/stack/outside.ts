import { resolve } from "node:path";
import { evaluate } from "@planwalk/hcl";
import { loadPublished, type Need, type Pending } from "@planwalk/stack-runtime/internal";
import { markedValues } from "@planwalk/states/internal";
import { isMapping, objectValue, stringValue, type Value } from "@planwalk/values/internal";
import { readRecord } from "../backend/record.ts";
import type { Operation } from "../operation.ts";
import { collectAssignments } from "../variables/sources.ts";
import { languageOf } from "../workdir/configuration.ts";
import { type Workdir, workdirOf } from "../workdir/workdir.ts";
import { openStackStore, stackBackend, stackRecordPathOf } from "./backend.ts";
import { overlaid } from "./backend-init.ts";
import { choiceInNote, readNote } from "./backend-note.ts";
import { type Chosen, stackSourceOf } from "./configuration.ts";

type Needing<Kind> = Extract<Need, { kind: Kind }>;

/** The deployment with its tokens, stored values and upstream inputs. Only a run that needs its values asks for those. */
export async function withOutsideValues(op: Operation, workdir: Workdir, deployment: Chosen): Promise<Chosen> {
  if (!deployment.pending) return deployment;
  const value = await valueFor(op, workdir, deployment.pending, [workdir]);
  if (isMapping(value) && value.isWhollyKnown && value.marks.length === 0)
    return { ...deployment, inputs: value.entries };
  const detail = "These must be an object with an attribute for each variable, and the same in every run.";
  return op.fail("Invalid inputs", detail, deployment.range);
}

/** `readers` are the stacks that ask, the first one's own last. */
async function valueFor(
  op: Operation,
  workdir: Workdir,
  pending: Pending,
  readers: readonly Workdir[],
): Promise<Value> {
  const found = new Map<string, Value>();
  for (const need of pending.needs) found.set(need.text, await find(op, workdir, need, readers));
  return op.take(pending.valueWith(found));
}

function find(op: Operation, workdir: Workdir, need: Need, readers: readonly Workdir[]): Promise<Value> | Value {
  switch (need.kind) {
    case "token":
      return tokenFor(op, workdir, need);
    case "stored":
      return storedFor(op, workdir, need);
    case "upstream":
      return publishedFor(op, workdir, need, readers);
    case "deployment":
      return outputsFor(op, workdir, need, readers);
  }
}

/** A shell takes no dash in the name of a variable. */
const variableFor = (...words: string[]) => ["PLANWALK", ...words].join("_").replaceAll("-", "_");

function tokenFor(op: Operation, { env, folder, dir }: Workdir, need: Needing<"token">): Value {
  const [own, ofFile] = [variableFor("IDENTITY_TOKEN", need.name), variableFor("IDENTITY_TOKEN_FILE", need.name)];
  const path = env[ofFile];
  if (need.asFile && path) return stringValue(resolve(dir, path));
  const token = need.asFile ? undefined : env[own] || (path && new TextDecoder().decode(folder.readFile(path)).trim());
  const ways = `${need.asFile ? "" : `${own} to the token, or `}${ofFile} to a file that holds it`;
  return token ? stringValue(token) : op.fail("A token is missing", `For ${need.text}, set ${ways}.`, need.range);
}

function storedFor(op: Operation, workdir: Workdir, need: Needing<"stored">): Value {
  const [own, ofFile] = [variableFor("STORE", need.name, need.key), variableFor("STORE_FILE", need.name)];
  const [text, path] = [workdir.env[own], workdir.env[ofFile] ?? need.path];
  if (text !== undefined) return stringValue(text);
  const read = path && collectAssignments({ ...workdir, env: {} }, { variableArguments: [{ kind: "file", path }] });
  const file = read ? read.files.findLast(({ file }) => file.name === path) : undefined;
  const expression = file?.attributes.get(need.key)?.expression;
  const evaluated = expression && evaluate(expression);
  if (evaluated && [...(file?.diagnostics ?? []), ...evaluated.diagnostics].length === 0) return evaluated.value;
  // Nothing of the file is quoted, since it holds secrets.
  const ways = path
    ? `${path} cannot be read as a .tfvars file that sets "${need.key}". Mend it, or set ${own}`
    : `Set ${own}, or ${ofFile} to a .tfvars file`;
  return op.fail("A stored value is missing", `${ways}.`, need.range);
}

async function publishedFor(op: Operation, workdir: Workdir, need: Needing<"upstream">, readers: readonly Workdir[]) {
  const variable = variableFor("UPSTREAM", need.name);
  const folder = workdir.env[variable] ?? `../${need.source.split("/").at(-1)}`;
  const upstream = workdirOf({ dir: resolve(workdir.dir, folder), env: { ...workdir.env, TF_DATA_DIR: undefined } });
  if (readers.some(({ dir }) => dir === upstream.dir))
    op.fail("Stacks wait for each other", `What ${folder} publishes comes from this stack.`, need.range);
  const published = op.take(loadPublished(stackSourceOf(upstream), languageOf(op, upstream)));
  const advice = `Set ${variable} to the folder of that stack.`;
  if (published.size === 0) op.fail("No upstream stack", `${folder} has no publish_output. ${advice}`, need.range);
  const entries: [string, Value][] = [];
  for (const [name, pending] of published)
    entries.push([name, await valueFor(op, upstream, pending, [...readers, upstream])]);
  return objectValue(entries);
}

/** The upstream stack's note says where its states are. The credentials for that backend are the reader's. */
async function outputsFor(
  op: Operation,
  workdir: Workdir,
  need: Needing<"deployment">,
  [reader = workdir]: readonly Workdir[],
) {
  const recordOf = ({ dataDir }: Workdir) => readRecord(op, stackRecordPathOf(dataDir));
  const note = readNote(op, workdir.dir);
  const choice = note ? overlaid(recordOf(workdir) ?? recordOf(reader), choiceInNote(note)) : recordOf(workdir);
  const { file } = await openStackStore(op, workdir, stackBackend(op, workdir, choice).store(need.name));
  if (!file) op.fail("The upstream stack has no state", `Apply its deployment "${need.name}" first.`, need.range);
  return objectValue(markedValues(file.state.outputs));
}
