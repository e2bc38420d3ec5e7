import type { StatePaths } from "@planwalk/backends";
import { DEFAULT_LIMITS } from "@planwalk/hcl/internal";
import type { InspectOptions } from "../inspect/options.ts";
import type { CleanUpOptions, TestDirectory, TestOptions, WatchOptions } from "../module-tests/options.ts";
import type { OperationOptions, PlanOptions, WorkspaceOptions } from "../options.ts";
import type { Onward } from "../project/apply.ts";
import type { Preview } from "../project/plan.ts";
import type { RoundOptions } from "../project/rounds.ts";
import type { Generating } from "../root-module/generate.ts";
import type { InitOptions, InstallingOptions } from "../root-module/init.ts";
import type { ApplyOptions, ConvergeOptions } from "../root-module/options.ts";
import type { LockProvidersOptions, MirrorProvidersOptions } from "../root-module/provider-packages.ts";
import type { ValidateOptions } from "../root-module/validate.ts";
import type { StackInitOptions } from "../stack/init.ts";
import type { StackOperationOptions, StackOptions, StackPlanOptions } from "../stack/options.ts";
import {
  anything,
  type Check,
  type Checks,
  callback,
  count,
  flag,
  having,
  listOf,
  must,
  oneOf,
  optional,
  options,
  record,
  recordOf,
  text,
} from "./expect.ts";

// What every public call takes. JavaScript checks nothing, and an option that is not understood can mean "destroy all".

const texts = listOf(text);
const signal = must("an AbortSignal", (value) => value instanceof AbortSignal);
const amount = must("a number that is not negative", (value) => typeof value === "number" && value >= 0);
const sourceFile = having({ name: text, text });
const madePlan = having({ ok: flag });
const taking = <Options>(checks: Checks<Options>) => ["options", options(checks)] as const;

const targets: Check = (value, name) => {
  texts(value, name);
  if (Array.isArray(value) && value.length === 0)
    throw new TypeError(`${name} is empty. Name at least one address, or leave it out to work on everything.`);
};

const variableArgument: Check = (value, name) => {
  having({ kind: oneOf("text", "file") })(value, name);
  having(Object(value).kind === "file" ? { path: text } : { name: text, text })(value, name);
};

const PLACE: Checks<Omit<WorkspaceOptions, "statePaths">> = {
  dialect: oneOf("terraform", "opentofu"),
  stateVariables: options({ variables: record, variableArguments: listOf(variableArgument) }),
  dir: text,
  files: recordOf(text),
  state: having({ read: callback, write: callback, tryLock: optional(callback), journalPath: optional(callback) }),
  providers: recordOf(having({ schema: callback, start: callback })),
  env: recordOf(optional(text)),
  startDir: text,
  lock: flag,
  onProviderLog: callback,
  lockTimeout: amount,
  signal,
  limits: options(Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((limit) => [limit, amount]))),
};

const OUTPUT_PATHS: Checks<Omit<StatePaths, "state">> = {
  stateOut: text,
  backup: must("a path or false", (value) => value === false || typeof value === "string"),
  backupSuffix: text,
  datesBackups: flag,
};
const statePaths = options<StatePaths>({ ...OUTPUT_PATHS, state: text });

const VARIABLES = { variables: record, variableArguments: listOf(variableArgument) };
const STACK_OPERATION: Checks<StackOperationOptions> = { ...VARIABLES, parallelism: count, signal, onEvent: callback };
const OPERATION: Checks<OperationOptions> = { ...STACK_OPERATION, askVariable: callback };
const refresh = must('true, false or "minimal"', (value) => typeof value === "boolean" || value === "minimal");
const SHAPE = { mode: oneOf("normal", "destroy", "refresh-only"), refresh, onRefresh: callback, replace: texts };
const PLAN: Checks<PlanOptions> = {
  ...OPERATION,
  ...SHAPE,
  targets,
  excludes: texts,
  invoke: text,
  allowDeferral: flag,
};
const ROUNDS = { maxRounds: count, onPlan: callback, approve: callback };
const ONWARD = { maxRounds: count, onPlan: callback, planNext: flag, continue: flag };
const CLEAN_UP = { ...STACK_OPERATION, testDirectory: text };
const TEST = { ...CLEAN_UP, filter: texts, runParallelism: count, coverage: flag, onTestEvent: callback };
const INSTALLING = { upgrade: flag, onProgress: callback };
const PLATFORMS = { ...OPERATION, onProgress: callback, platforms: texts, testDirectory: text };
const INIT = {
  ...INSTALLING,
  pluginDirs: texts,
  lockFile: oneOf("readonly"),
  backendConfig: texts,
  onBackendChange: oneOf("migrate", "reconfigure"),
};

export const FILE_STATE = [["path", text], taking({ ...OUTPUT_PATHS, dir: text })] as const;
export const MEMORY_STATE = [["initial", optional(text)]] as const;
export const OPEN_WORKSPACE = [taking<WorkspaceOptions>({ ...PLACE, statePaths })];
export const OPEN_STACK = [taking<StackOptions>({ ...PLACE, deployment: text, workers: having({ run: callback }) })];

export const INSPECT = [
  ["dir", text],
  taking<InspectOptions>({
    ...VARIABLES,
    files: PLACE.files,
    dialect: PLACE.dialect,
    startDir: text,
    limits: PLACE.limits,
    env: PLACE.env,
    data: record,
    schema: anything,
    roots: texts,
    signal,
    timeout: amount,
  }),
] as const;

const operation = taking<OperationOptions>(OPERATION);
const plan = ["plan", madePlan] as const;
const path = ["path", text] as const;
const address = ["address", text] as const;
const name = ["name", text] as const;
const from = ["from", text] as const;
const to = ["to", text] as const;
const id = ["id", text] as const;
const longText = must("a string or bytes", (value) => typeof value === "string" || value instanceof Uint8Array);
const file = ["file", having({ name: text, text: longText })] as const;

export const WORKSPACE = {
  init: [
    taking<InitOptions>({
      ...OPERATION,
      ...INIT,
      fromModule: text,
      testDirectory: text,
      modules: flag,
      backend: flag,
      approveCopies: callback,
    }),
  ],
  getModules: [taking<InstallingOptions & TestDirectory>({ ...OPERATION, ...INSTALLING, testDirectory: text })],
  validate: [taking<ValidateOptions>({ ...OPERATION, testDirectory: text, tests: flag })],
  test: [taking<TestOptions>(TEST)],
  watchTests: [taking<WatchOptions>({ ...TEST, onResult: callback })],
  cleanUpTests: [taking<CleanUpOptions>(CLEAN_UP)],
  plan: [taking<PlanOptions & Preview & Generating>({ ...PLAN, preview: flag, generateConfigOut: text })],
  apply: [plan, taking<ApplyOptions>({ ...OPERATION, ...ONWARD })],
  converge: [taking<ConvergeOptions>({ ...PLAN, ...ROUNDS })],
  outputs: [],
  savePlan: [plan, path],
  loadPlan: [path],
  planJson: [plan],
  import: [address, id, operation],
  console: [["use", callback], taking({ ...OPERATION, plan: madePlan })],
  graph: [taking({ ...OPERATION, plan: madePlan })],
  configuration: [taking({ ...OPERATION, testDirectory: text })],
  modules: [operation],
  providerSchemas: [operation],
  providerVersions: [],
  dialect: [],
  lockProviders: [
    taking<LockProvidersOptions>({ ...PLATFORMS, sources: texts, folderMirror: text, networkMirror: text }),
  ],
  mirrorProviders: [path, taking<MirrorProvidersOptions>({ ...PLATFORMS, usesLockFile: flag })],
  state: {
    read: [],
    describe: [],
    pullBytes: [],
    settle: [["addresses", optional(texts)]],
    list: [["addresses", optional(texts)]],
    move: [from, to, taking({ dryRun: flag, into: text, intoBackup: OUTPUT_PATHS.backup })],
    remove: [["addresses", texts], taking({ dryRun: flag })],
    taint: [address, taking({ allowMissing: flag })],
    untaint: [address, taking({ allowMissing: flag })],
    replaceProvider: [from, to, taking({ approve: callback })],
    push: [file, taking({ force: flag })],
    forceUnlock: [id],
  },
  workspaces: {
    selected: [],
    list: [],
    create: [name, taking({ state: sourceFile })],
    select: [name, taking({ orCreate: flag })],
    remove: [name, taking({ force: flag })],
  },
} as const;

export const STACK = {
  init: [taking<StackInitOptions>({ ...INIT, backend: text, signal })],
  validate: [],
  plan: [taking<StackPlanOptions & Preview>({ ...STACK_OPERATION, ...SHAPE, targets, preview: flag })],
  apply: [plan, taking<StackOperationOptions & Onward<never>>({ ...STACK_OPERATION, ...ONWARD })],
  converge: [taking<StackPlanOptions & RoundOptions<never>>({ ...STACK_OPERATION, ...SHAPE, targets, ...ROUNDS })],
  savePlan: [plan, path],
  loadPlan: [path],
  graph: [],
  deployments: [],
  work: [["serve", callback], taking({ onJob: callback })],
  console: [["use", callback], taking(STACK_OPERATION)],
  state: {
    list: [["addresses", optional(texts)]],
    move: [from, to, taking({ dryRun: flag })],
    remove: [["addresses", texts], taking({ dryRun: flag })],
    read: [],
    describe: [],
    pull: [["component", optional(text)]],
    pullBytes: [["component", optional(text)]],
    settle: [["addresses", optional(texts)]],
    push: [file, taking({ component: text, force: flag })],
    forceUnlock: [id],
  },
} as const;
