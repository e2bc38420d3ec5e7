import type { Command } from "../../command.ts";

const BACKEND = ["backend-type", "backend-config", "reconfigure", "migrate-state"] as const;
const LOCKING = ["deployment", "lock", "lock-timeout"] as const;
const RUNNING = [
  ...LOCKING,
  "var",
  "var-file",
  "target",
  "parallelism",
  "refresh",
  "input",
  "json",
  "compact-warnings",
] as const;
const PLANNING = [...RUNNING, "destroy", "refresh-only", "minimal-refresh", "replace"] as const;
const WAYS = ["profile", "all", "temporal", "route"] as const;
const UNBUILT = ["target-file", "exclude", "exclude-file", "allow-deferral"];

const setup = () => import("./setup.ts");
const rounds = () => import("./project.ts");
const state = () => import("./state.ts");

export const STACK_COMMANDS: Readonly<Record<string, Command>> = {
  "stack init": {
    summary: "Install what a stack needs, and choose where its deployments keep their states",
    flags: ["upgrade", "lockfile", "plugin-dir", ...BACKEND, "lock", "lock-timeout", "input", "json"],
    streamsJson: true,
    load: async () => (await setup()).init,
  },
  "stack validate": {
    summary: "Check a stack's components and deployments, without state or real objects",
    flags: ["json", "compact-warnings"],
    load: async () => (await setup()).validate,
  },
  "stack plan": {
    summary: "Show what would change in each component of a deployment",
    flags: ["out", "detailed-exitcode", ...WAYS, ...PLANNING],
    unbuilt: UNBUILT,
    streamsJson: true,
    load: async () => (await rounds()).plan,
  },
  "stack apply": {
    summary: "Plan and apply a deployment in rounds, or apply a saved plan",
    args: ["[PLAN]"],
    flags: ["auto-approve", "max-rounds", ...WAYS, "continue", "next-out", ...PLANNING],
    unbuilt: UNBUILT,
    streamsJson: true,
    load: async () => (await rounds()).apply,
  },
  "stack destroy": {
    summary: "Destroy every component of a deployment, dependents first",
    flags: ["auto-approve", "max-rounds", ...WAYS, ...RUNNING],
    unbuilt: UNBUILT,
    streamsJson: true,
    load: async () => (await rounds()).destroy,
  },
  "stack worker": {
    summary: "Plan and apply this stack's components for commands that are given the same -temporal",
    flags: ["temporal", "queue", "parallelism"],
    load: async () => (await import("./temporal.ts")).worker,
  },
  "stack why": {
    summary: "Follow the change of an instance back to its causes, across components",
    args: ["ADDRESS"],
    flags: ["plan", ...PLANNING],
    unbuilt: UNBUILT,
    load: async () => (await rounds()).why,
  },
  "stack show": {
    summary: "Show a deployment's state or a saved plan",
    args: ["[PLAN]"],
    flags: ["json", "deployment"],
    load: async () => (await state()).show,
  },
  "stack output": {
    summary: "Show a deployment's outputs",
    args: ["[NAME]"],
    flags: ["json", "raw", "deployment"],
    load: async () => (await state()).output,
  },
  "stack graph": {
    summary: "Draw the dependencies between components",
    flags: ["format"],
    load: async () => (await setup()).graph,
  },
  "stack console": {
    summary: "Evaluate expressions in a deployment, where a component is its stored outputs",
    flags: ["deployment", "var", "var-file"],
    load: async () => (await state()).evaluateLines,
  },
  "stack state list": {
    summary: "List the instances in a deployment's state",
    args: ["[ADDRESS...]"],
    flags: ["id", "deployment"],
    load: async () => (await state()).list,
  },
  "stack state show": {
    summary: "Show one instance in a deployment's state",
    args: ["ADDRESS"],
    flags: ["deployment"],
    load: async () => (await state()).showInstance,
  },
  "stack state mv": {
    summary: "Give an embedded stack, a component or a part of one another address",
    args: ["FROM", "TO"],
    flags: ["dry-run", ...LOCKING],
    load: async () => (await state()).move,
  },
  "stack state rm": {
    summary: "Forget components or their objects, and leave those as they are",
    args: ["ADDRESS..."],
    flags: ["dry-run", ...LOCKING],
    load: async () => (await state()).remove,
  },
  "stack state pull": {
    summary: "Print a component's state as a root module's, or a deployment's whole state",
    args: ["[COMPONENT]"],
    flags: ["deployment"],
    load: async () => (await state()).pull,
  },
  "stack state push": {
    summary: 'Adopt a root module\'s state as a component, or store a whole state. "-" is standard input',
    args: ["[COMPONENT]", "FILE"],
    flags: ["force", ...LOCKING],
    load: async () => (await state()).push,
  },
  "stack state settle": {
    summary: "End the warnings about objects that may exist outside a deployment's state",
    args: ["[ADDRESS...]"],
    flags: LOCKING,
    load: async () => (await state()).settle,
  },
  "stack force-unlock": {
    summary: "Free the lock that a dead run left on a deployment's remote state",
    args: ["LOCK_ID"],
    flags: ["force", "deployment"],
    load: async () => (await state()).forceUnlock,
  },
};
