import { join } from "node:path";
import { parseComponentAddress } from "@planwalk/addrs/internal";
import type { Backend, BackendChoice, StateFormat, StateSession, StateStore } from "@planwalk/backends/internal";
import {
  cloneStackState,
  emptyStackState,
  formatStackState,
  newComponent,
  parseStackState,
  type StackState,
  sameStackState,
} from "@planwalk/stack-runtime/internal";
import { State } from "@planwalk/states";
import { stringValue } from "@planwalk/values";
import { connect } from "../backend/connect.ts";
import { readRecord } from "../backend/record.ts";
import type { Operation } from "../operation.ts";
import { openStoreAs, type StateRequest } from "../state/open.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { agreesWithNote, NOTE_FILE, readNote } from "./backend-note.ts";

export type StackSession = StateSession<StackState>;

export const STACK_FORMAT: StateFormat<StackState> = {
  parse: parseStackState,
  format: formatStackState,
  same: sameStackState,
  clone: cloneStackState,
  pushCommand: "planwalk stack state push",
  settleCommand: "planwalk stack state settle",
  part({ components }, text = "") {
    const address = parseComponentAddress(text);
    if (!address.ok) return new State();
    const stored = components.get(text) ?? newComponent(address.value, globalThis.crypto.randomUUID());
    components.set(text, stored);
    return stored.state;
  },
};

/** Apart from a root module's, so that a folder can hold both while a team moves from one to the other. */
const LOCAL_PATHS = { path: "stack.tfstate", workspace_dir: "stack.tfstate.d" };

export function stackRecordPathOf(dataDir: string): string {
  return join(dataDir, "stack-backend.json");
}

/** Each deployment is one of the backend's workspaces, so it has a key and a lock of its own. */
export function stackBackend(op: Operation, workdir: Workdir, choice: BackendChoice | undefined): Backend {
  if (choice?.type === "cloud" || choice?.type === "remote")
    op.fail("Unsupported backend", `The ${choice.type} backend keeps only root modules' states. Give a stack another.`);
  if (choice && choice.type !== "local") return connect(op, workdir, choice);
  const defaults = Object.entries(LOCAL_PATHS).map(([name, text]) => [name, { value: stringValue(text) }] as const);
  return connect(op, workdir, { type: "local", settings: new Map([...defaults, ...(choice?.settings ?? [])]) });
}

/** The backend that `init` recorded, as long as the committed note still names it. */
export function stackBackendInUse(op: Operation, workdir: Workdir): Backend {
  if (workdir.options.files) op.fail("No state store", "A stack opened with `files` needs the option `state`.");
  const [record, note] = [readRecord(op, stackRecordPathOf(workdir.dataDir)), readNote(op, workdir.dir)];
  if (note && !agreesWithNote(op, record, note)) {
    op.fail(
      "The backend is not initialised",
      `${NOTE_FILE} says that this stack's states are in the ${note.type} backend. Run "planwalk stack init", and give any secret settings with -backend-config.`,
    );
  }
  return stackBackend(op, workdir, record);
}

export function storeOf(op: Operation, workdir: Workdir, deployment: string): StateStore {
  return workdir.options.state ?? stackBackendInUse(op, workdir).store(deployment);
}

export function openStackStore(
  op: Operation,
  workdir: Workdir,
  store: StateStore,
  request: StateRequest = {},
): Promise<StackSession> {
  return openStoreAs(op, workdir, store, STACK_FORMAT, request);
}

export function openDeployment(
  op: Operation,
  workdir: Workdir,
  name: string,
  request?: StateRequest,
): Promise<StackSession> {
  return openStackStore(op, workdir, storeOf(op, workdir, name), request);
}

export function stackStateIn(session: StackSession): StackState {
  return session.file?.state ?? emptyStackState();
}

export function holdsSomething(session: StackSession): boolean {
  const { components, outputs } = stackStateIn(session);
  return components.size + outputs.size > 0;
}
