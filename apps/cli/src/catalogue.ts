import type { Command } from "./command.ts";
import { STACK_COMMANDS } from "./commands/stack/catalogue.ts";

const VARIABLES = ["var", "var-file"] as const;
const BACKEND = ["backend", "backend-config", "reconfigure", "migrate-state", "force-copy"] as const;
const LOCKING = ["lock", "lock-timeout"] as const;
const WRITING = [...LOCKING, "state", "state-out", "backup"] as const;
const LIMITING = ["target", "target-file", "exclude", "exclude-file"] as const;
const DIAGNOSING = ["compact-warnings", "consolidate-warnings", "consolidate-errors"] as const;
const RUNNING = [
  ...VARIABLES,
  ...LIMITING,
  "allow-deferral",
  "parallelism",
  "input",
  "json",
  "concise",
  ...DIAGNOSING,
] as const;
const PLANNING = [...RUNNING, "destroy", "refresh-only", "refresh", "minimal-refresh", "replace"] as const;
const REMOTE = "ignore-remote-version";

const rounds = () => import("./commands/apply.ts");
const state = () => import("./commands/state.ts");
const workspaces = () => import("./commands/workspace.ts");
const providers = () => import("./commands/providers.ts");

/** By the words that call them, in the order of help. */
export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries<Command>({
    init: {
      summary: "Install the modules and providers that the configuration needs",
      flags: [
        "upgrade",
        "lockfile",
        "get",
        "from-module",
        "plugin-dir",
        ...BACKEND,
        ...VARIABLES,
        ...LOCKING,
        "input",
        "json",
        "test-directory",
        REMOTE,
      ],
      streamsJson: true,
      load: async () => (await import("./commands/init.ts")).init,
    },
    get: {
      summary: "Install only the modules",
      flags: ["update", ...VARIABLES, "test-directory"],
      load: async () => (await import("./commands/init.ts")).get,
    },
    validate: {
      summary: "Check the configuration, without state or real objects",
      flags: ["json", "no-tests", ...DIAGNOSING, ...VARIABLES, "test-directory"],
      unbuilt: ["query"],
      load: async () => (await import("./commands/validate.ts")).validate,
    },
    inspect: {
      summary: "List every instance with its arguments, without providers, credentials or state",
      flags: ["json", "data", "schema", "allow-read", "compact-warnings", ...VARIABLES],
      load: async () => (await import("./commands/inspect.ts")).inspect,
    },
    plan: {
      summary: "Show what would change, and what must wait for a later round",
      flags: ["out", "detailed-exitcode", "invoke", "profile", ...PLANNING, ...LOCKING, "state", "generate-config-out"],
      streamsJson: true,
      load: async () => (await rounds()).plan,
    },
    apply: {
      summary: "Plan and apply in rounds until nothing is deferred, or apply a saved plan",
      args: ["[PLAN]"],
      flags: ["auto-approve", "max-rounds", "profile", "continue", "next-out", "invoke", ...PLANNING, ...WRITING],
      streamsJson: true,
      load: async () => (await rounds()).apply,
    },
    destroy: {
      summary: "Destroy everything in the state",
      flags: ["auto-approve", "max-rounds", "profile", "refresh", ...RUNNING, ...WRITING],
      streamsJson: true,
      load: async () => (await rounds()).destroy,
    },
    refresh: {
      summary: "Bring the state up to date with the real objects",
      flags: [...RUNNING, ...WRITING],
      streamsJson: true,
      load: async () => (await rounds()).refresh,
    },
    why: {
      summary: "Follow the change of an instance, or of one of its attributes, back to its causes",
      args: ["ADDRESS"],
      flags: ["plan", ...PLANNING, ...LOCKING, "state"],
      load: async () => (await rounds()).why,
    },
    show: {
      summary: "Show the state, a state file or a saved plan",
      args: ["[FILE]"],
      flags: ["json", "markdown", "html", "config-json", "module", "plan", "latest-state", ...VARIABLES],
      load: async () => (await import("./commands/show.ts")).show,
    },
    output: {
      summary: "Show the root module's outputs",
      args: ["[NAME]"],
      flags: ["json", "raw", "show-sensitive", "state", ...VARIABLES],
      hasOpenTofuVariables: true,
      load: async () => (await import("./commands/output.ts")).output,
    },
    console: {
      later: ["scope"],
      summary: "Evaluate expressions against the configuration and the state",
      flags: [...VARIABLES, "state", "plan-first"],
      load: async () => (await import("./commands/console.ts")).evaluateLines,
    },
    fmt: {
      summary: 'Format files or folders, or standard input for "-"',
      args: ["[PATH...]"],
      flags: ["check", "diff", "recursive", "list", "write"],
      load: async () => (await import("./commands/fmt.ts")).format,
    },
    graph: {
      summary: "Draw the dependencies of the configuration or of a saved plan",
      flags: ["plan", "format", ...VARIABLES, "type", "draw-cycles"],
      unbuilt: ["module-depth", "verbose"],
      load: async () => (await import("./commands/graph.ts")).graph,
    },
    import: {
      summary: "Adopt an existing object",
      args: ["ADDRESS", "ID"],
      flags: [...VARIABLES, "parallelism", "input", ...WRITING, "config", REMOTE],
      load: async () => (await import("./commands/instance.ts")).importObject,
    },
    taint: {
      summary: "Mark an instance, so that the next plan replaces it",
      args: ["ADDRESS"],
      flags: ["allow-missing", ...WRITING, ...VARIABLES, REMOTE],
      load: async () => (await import("./commands/instance.ts")).taint,
    },
    untaint: {
      summary: "Take that mark away",
      args: ["ADDRESS"],
      flags: ["allow-missing", ...WRITING, REMOTE, ...VARIABLES],
      hasOpenTofuVariables: true,
      load: async () => (await import("./commands/instance.ts")).untaint,
    },
    "state list": {
      summary: "List the instances in the state",
      args: ["[ADDRESS...]"],
      flags: ["id", "state", ...VARIABLES],
      hasOpenTofuVariables: true,
      load: async () => (await state()).list,
    },
    "state identities": {
      summary: "Print the stored identity of each instance that has one",
      args: ["[ADDRESS...]"],
      flags: ["json", "id", "state", ...VARIABLES],
      hasOpenTofuVariables: true,
      load: async () => (await state()).identities,
    },
    "state show": {
      later: ["json"],
      summary: "Show one instance",
      args: ["ADDRESS"],
      flags: ["state", ...VARIABLES],
      hasOpenTofuVariables: true,
      load: async () => (await state()).show,
    },
    "state mv": {
      summary: "Give an instance, a resource or a module another address",
      args: ["FROM", "TO"],
      flags: ["dry-run", ...WRITING, ...VARIABLES, "backup-out", REMOTE],
      load: async () => (await state()).move,
    },
    "state rm": {
      summary: "Forget objects without destroying them",
      args: ["ADDRESS..."],
      flags: ["dry-run", ...LOCKING, "state", "backup", ...VARIABLES, REMOTE],
      load: async () => (await state()).remove,
    },
    "state pull": { summary: "Print the state file", flags: [...VARIABLES], load: async () => (await state()).pull },
    "state push": {
      summary: 'Store a state file, or standard input for "-"',
      args: ["FILE"],
      flags: ["force", ...LOCKING, ...VARIABLES, REMOTE],
      load: async () => (await state()).push,
    },
    "state settle": {
      summary: "End the warnings about objects that may exist outside the state, once you have dealt with them",
      args: ["[ADDRESS...]"],
      flags: [...LOCKING, "state", ...VARIABLES],
      load: async () => (await state()).settle,
    },
    "state replace-provider": {
      summary: "Hand the objects of one provider to another",
      args: ["FROM", "TO"],
      flags: ["auto-approve", ...LOCKING, "state", "backup", ...VARIABLES, REMOTE],
      load: async () => (await state()).replaceProvider,
    },
    "force-unlock": {
      summary: "Free the lock that a dead run left on the state",
      args: ["ID"],
      flags: ["force", ...VARIABLES],
      hasOpenTofuVariables: true,
      load: async () => (await import("./commands/force-unlock.ts")).forceUnlock,
    },
    "workspace list": {
      summary: "List the workspaces",
      flags: VARIABLES,
      hasOpenTofuVariables: true,
      later: ["json"],
      load: async () => (await workspaces()).list,
    },
    "workspace show": {
      summary: "Name the selected workspace",
      flags: [],
      load: async () => (await workspaces()).show,
    },
    "workspace new": {
      summary: "Create a workspace and select it",
      args: ["NAME"],
      flags: ["state", ...LOCKING, ...VARIABLES],
      hasOpenTofuVariables: true,
      load: async () => (await workspaces()).create,
    },
    "workspace select": {
      summary: "Select a workspace",
      args: ["NAME"],
      flags: ["or-create", ...VARIABLES],
      hasOpenTofuVariables: true,
      load: async () => (await workspaces()).select,
    },
    "workspace delete": {
      summary: "Delete a workspace and its state",
      args: ["NAME"],
      flags: ["force", ...LOCKING, ...VARIABLES],
      hasOpenTofuVariables: true,
      load: async () => (await workspaces()).remove,
    },
    providers: {
      summary: "Show which providers each module and the state need",
      flags: [...VARIABLES, "test-directory"],
      load: async () => (await providers()).requirements,
    },
    "providers lock": {
      summary: "Add the checksums of other platforms to the lock file",
      args: ["[SOURCE...]"],
      flags: ["platform", "fs-mirror", "net-mirror", "test-directory", ...VARIABLES],
      unbuilt: ["enable-plugin-cache"],
      load: async () => (await import("./commands/provider-packages.ts")).lock,
    },
    "providers mirror": {
      summary: "Download the providers into a folder that can serve as a mirror",
      args: ["DIR"],
      flags: ["platform", "lock-file", ...VARIABLES],
      load: async () => (await import("./commands/provider-packages.ts")).mirror,
    },
    "providers schema": {
      summary: "Print the schemas of those providers",
      flags: ["json", ...VARIABLES],
      load: async () => (await providers()).schemas,
    },
    "providers types": {
      summary: "Print TypeScript types for the resource types in use",
      flags: VARIABLES,
      load: async () => (await providers()).types,
    },
    modules: {
      summary: "List the modules that the configuration calls",
      flags: ["json", ...VARIABLES],
      load: async () => (await import("./commands/modules.ts")).modules,
    },
    "metadata functions": {
      summary: "Print the signatures of the built-in functions",
      flags: ["json"],
      load: async () => (await import("./commands/metadata/functions.ts")).functions,
    },
    test: {
      summary: "Run the module's test files",
      flags: [
        "filter",
        "verbose",
        "coverage",
        "watch",
        "cleanup",
        "json",
        "junit-xml",
        "test-directory",
        "parallelism",
        "run-parallelism",
        ...VARIABLES,
      ],
      unbuilt: ["cloud-run"],
      refusesFlagsInText: true,
      streamsJson: true,
      load: async () => (await import("./commands/test.ts")).test,
    },
    ...STACK_COMMANDS,
    version: {
      summary: "Show the versions of Planwalk and of the installed providers",
      flags: ["json"],
      load: async () => (await import("./commands/version.ts")).version,
    },
  }),
);

/** Terraform's commands that Planwalk does not have. */
export const UNBUILT_COMMANDS: readonly string[] = ["login", "logout", "query", "stacks"];

/** OpenTofu's other names for commands. */
export const ALIASES: ReadonlyMap<string, string> = new Map([
  ["state ls", "state list"],
  ["state move", "state mv"],
  ["state remove", "state rm"],
]);
