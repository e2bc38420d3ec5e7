export interface Flag {
  /** What help calls its value. A flag without one is a switch. */
  readonly value?: string;
  /** What the value must look like, and how an error says so. */
  readonly form?: readonly [RegExp, string];
  readonly help: string;
  /** How it is written, where another command's flag has that name and another meaning. */
  readonly written?: string;
}

const COUNT = [/^[1-9]\d*$/, "a whole number of at least 1"] as const;
const DURATION = [/^(0|(\d+(\.\d+)?(ms|s|m|h))+)$/, "a duration, such as 30s or 2m30s"] as const;

export const FLAGS = {
  all: { help: "Work on every deployment, several at a time." },
  "allow-deferral": { help: "With =false, what cannot be planned yet is an error, as in Terraform." },
  "allow-missing": { help: "Succeed even if the state has no such instance." },
  "allow-read": { value: "DIR", help: "Let the configuration read this folder too. Repeatable." },
  "auto-approve": { help: "Go ahead without asking." },
  backend: { help: "With =false, do not look at the backend or the state." },
  "backend-config": { value: "NAME=VALUE|FILE", help: "Add to the backend's settings. Repeatable." },
  "backend-type": {
    written: "backend",
    value: "TYPE",
    help: "Keep the states in a backend of this type, such as s3. Without it, the one in use stays.",
  },
  backup: { value: "FILE", help: 'Keep the previous state in this file, or nowhere with "-".' },
  "backup-out": { value: "FILE", help: 'Keep what the -state-out file held in this file, or nowhere with "-".' },
  check: { help: "Change nothing, and exit with 3 if a file is not formatted." },
  cleanup: { help: "Run no test, and destroy what earlier ones have left." },
  "compact-warnings": { help: "Show each warning in one line." },
  concise: { help: "Print no line for each step's progress." },
  "consolidate-errors": { help: "Has no effect: each error is shown by itself." },
  "consolidate-warnings": { help: "Has no effect: each warning is shown by itself." },
  config: { value: "DIR", help: "The configuration's folder, which must be the working one. -chdir chooses another." },
  "config-json": { written: "config", help: "With -json, describe the configuration." },
  continue: { help: "After a saved plan, apply later rounds too, but stop before one that destroys or replaces." },
  coverage: { help: "Show what the tests have reached, and write lcov.info." },
  data: { value: "FILE", help: "Take attributes of data sources from this JSON object, by type or address." },
  deployment: { value: "NAME", help: "Work on this deployment. Needed if the stack has several." },
  destroy: { help: "Plan to destroy everything in the state." },
  "detailed-exitcode": { help: "Exit with 2 if there are changes or deferrals, and 0 if there are none." },
  diff: { help: "Show what formatting changes." },
  "draw-cycles": { help: "Has no effect: a cycle is always an error that names its members." },
  "dry-run": { help: "Say what would change, and change nothing." },
  exclude: { value: "ADDRESS", help: "Leave out this and what depends on it. Repeatable." },
  "exclude-file": { value: "FILE", help: "As -exclude, for each line of this file. Repeatable." },
  filter: { value: "FILE", help: "Run only this test file. Repeatable." },
  force: { help: "Go ahead although it may lose track of objects." },
  "force-copy": { help: "As -migrate-state, without asking." },
  format: { value: "dot|mermaid", form: [/^(dot|mermaid)$/, "dot or mermaid"], help: "By default, dot." },
  "from-module": { value: "SOURCE", help: "First copy this module into the folder, which must be empty." },
  "fs-mirror": { value: "DIR", help: "Take the checksums from this mirror on disk, and not from the registries." },
  "generate-config-out": { value: "FILE", help: "Write a block to this new file for each import that has none." },
  get: { help: "With =false, use only the modules that are installed already." },
  id: { value: "ID", help: "List only the instances with this id." },
  "ignore-remote-version": { help: "Has no effect: a remote workspace's Terraform version is never compared." },
  input: { help: "With =false, never ask a question." },
  invoke: { value: "ADDRESS", help: "Run this action, and change no object." },
  json: { help: "Print JSON for programs." },
  "junit-xml": { value: "FILE", help: "Also write the results to this file, as JUnit XML." },
  "latest-state": { written: "state", help: "Show the state, as without a file." },
  list: { help: "With =false, do not name the files that are not formatted." },
  lock: { help: "With =false, work without the state's lock. Another run could then undo this one." },
  "lock-file": { help: "With =false, take the newest versions allowed, and not the locked ones." },
  "lock-timeout": { value: "DURATION", form: DURATION, help: "Wait this long for the state's lock." },
  lockfile: {
    value: "readonly",
    form: [/^readonly$/, "readonly"],
    help: "Check .terraform.lock.hcl, and never change it.",
  },
  html: { help: "Print a saved plan as one page to explore in a browser." },
  markdown: { help: "Print a saved plan's summary for a pull request." },
  "max-rounds": { value: "N", form: COUNT, help: "Stop after this many rounds. By default, 10." },
  "migrate-state": { help: "Copy the state from the backend in use to the one now configured." },
  "minimal-refresh": { help: "Plan from the state, and read only the objects that would change." },
  "net-mirror": { value: "URL", help: "Take the checksums from this network mirror, and not from the registries." },
  "next-out": {
    written: "out",
    value: "FILE",
    help: "After a saved plan, save the one that continues its run, if work is left.",
  },
  "no-color": { help: "Print no colour." },
  "no-tests": { help: "Leave out the test files." },
  "or-create": { help: "Create the workspace if it does not exist." },
  out: { value: "FILE", help: "Save the plan, to apply exactly that later." },
  parallelism: { value: "N", form: COUNT, help: "Make this many provider calls at a time. By default, 10." },
  plan: { value: "FILE", help: "Use this saved plan." },
  platform: { value: "OS_ARCH", help: "Such as linux_amd64. By default this machine's. Repeatable." },
  "plan-first": { written: "plan", help: "Plan first, and evaluate against the planned values." },
  "plugin-dir": { value: "DIR", help: "Take providers from this folder. Repeatable." },
  raw: { help: "Print a string, number or bool exactly, with no quotes and no line end." },
  reconfigure: { help: "Use the backend now configured, and copy nothing from the one in use." },
  recursive: { help: "Also format the folders inside." },
  profile: { value: "FILE", help: "Write a trace that Perfetto opens, and show where the time went." },
  queue: { value: "NAME", help: 'Take work from this task queue. By default, "planwalk".' },
  refresh: { help: "With =false, trust the state and do not read the real objects." },
  "refresh-only": { help: "Plan only to bring the state up to date with the real objects." },
  replace: { value: "ADDRESS", help: "Replace this instance even if it has not changed. Repeatable." },
  "run-parallelism": { value: "N", form: COUNT, help: "Have this many parallel runs under way. By default, 10." },
  schema: { value: "FILE", help: 'Check names and types against this output of "providers schema -json".' },
  route: {
    value: "ADDRESS=QUEUE",
    help: "Send this component, or those of this embedded stack, to another task queue.",
  },
  state: { value: "FILE", help: "Read this local state file." },
  "state-out": { value: "FILE", help: "Write the state to this file." },
  "show-sensitive": { help: "Show sensitive outputs too." },
  module: { value: "DIR", help: "With -json, describe the module in this folder alone." },
  "target-file": { value: "FILE", help: "As -target, for each line of this file. Repeatable." },
  target: { value: "ADDRESS", help: "Plan only this and what it depends on. Repeatable." },
  "test-directory": { value: "DIR", help: "The folder of test files. By default, tests." },
  type: {
    value: "TYPE",
    form: [/^(plan|plan-refresh-only|plan-destroy|apply)$/, "plan, plan-refresh-only, plan-destroy or apply"],
    help: "plan or plan-refresh-only: the blocks. plan-destroy: the order of their end. apply: the saved -plan.",
  },
  update: { help: "Fetch every module again, at the newest version allowed." },
  temporal: { value: "HOST:PORT", help: "The Temporal server through which workers get their components." },
  upgrade: { help: "Take the newest versions allowed, in place of those locked or installed." },
  var: {
    value: "NAME=VALUE",
    form: [/^[^=\s]+=/, "NAME=VALUE, with no space in NAME"],
    help: "Set a variable. Repeatable.",
  },
  "var-file": { value: "FILE", help: "Set variables from a file. Repeatable." },
  verbose: { help: "Show each run's plan or state, and its expected failures." },
  watch: { help: "Go on, and run the files that a change affects again." },
  write: { help: "With =false, leave the files as they are." },
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

export function spellingOf(name: FlagName): string {
  const flag: Flag = FLAGS[name];
  return flag.written ?? name;
}
