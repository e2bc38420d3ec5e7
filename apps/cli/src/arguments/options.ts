import { FAILED, type OrFailed, warning } from "@planwalk/diagnostics/internal";
import {
  type OperationOptions,
  openStack,
  openWorkspace,
  type PlanOptions,
  type Stack,
  type VariableArgument,
  type Workspace,
  type WorkspaceOptions,
} from "@planwalk/workspace";
import type { Invocation } from "../command.ts";
import { refreshStatus } from "../views/refresh-status.ts";
import { variablePrompt } from "../views/variable-prompt.ts";
import { addressesFor } from "./address-files.ts";

/** What a project of either kind is opened with. */
function openingOptions(invocation: Invocation) {
  const { dir, startDir, env, signal, flags, view } = invocation;
  const locking = { lock: !flags.isOff("lock"), lockTimeout: flags.milliseconds("lock-timeout") };
  const stateVariables = { variableArguments: operationOptions(invocation).variableArguments };
  return { dir, startDir, env, signal, ...locking, stateVariables, onProviderLog: view.providerLog };
}

export function workspaceFor(invocation: Invocation, overrides: WorkspaceOptions = {}): Promise<Workspace> {
  const { flags } = invocation;
  const backup = flags.text("backup");
  const statePaths = {
    state: flags.text("state"),
    stateOut: flags.text("state-out"),
    backup: backup !== "-" && backup,
  };
  return openWorkspace({ ...openingOptions(invocation), statePaths, ...overrides });
}

export function stackFor(invocation: Invocation): Promise<Stack> {
  const { flags, workers } = invocation;
  return openStack({ ...openingOptions(invocation), workers, deployment: flags.text("deployment") });
}

export function operationOptions({ flags }: Invocation): Pick<OperationOptions, "variableArguments" | "parallelism"> {
  const variableArguments = flags.inOrder.flatMap(({ name, value }): VariableArgument[] => {
    if (name === "var-file") return [{ kind: "file", path: value }];
    const equals = value.indexOf("=");
    return name === "var" ? [{ kind: "text", name: value.slice(0, equals), text: value.slice(equals + 1) }] : [];
  });
  return { variableArguments, parallelism: flags.count("parallelism") };
}

/** Fails if the flags contradict each other. */
export function planOptions(invocation: Invocation, commandMode?: PlanOptions["mode"]): OrFailed<PlanOptions> {
  const { flags, view } = invocation;
  const destroys = commandMode === "destroy" || flags.isOn("destroy");
  const refreshesOnly = commandMode === "refresh-only" || flags.isOn("refresh-only");
  const isMinimal = flags.isOn("minimal-refresh");
  const replace = flags.all("replace");
  const targets = addressesFor(invocation, "target");
  const excludes = addressesFor(invocation, "exclude");
  if (!targets || !excludes) return FAILED;
  const conflict =
    (flags.all("invoke").length > 1 && "-invoke takes one action.") ||
    (destroys && refreshesOnly && "A plan cannot both destroy and only refresh.") ||
    (refreshesOnly && flags.isOff("refresh") && "With -refresh=false, a plan that only refreshes would do nothing.") ||
    (isMinimal &&
      (refreshesOnly || flags.isOff("refresh")) &&
      "-minimal-refresh goes with neither -refresh=false nor -refresh-only.") ||
    ((destroys || refreshesOnly) &&
      replace.length > 0 &&
      "-replace has no meaning in a plan that destroys or only refreshes.");
  if (conflict) {
    view.fail("Conflicting flags", conflict);
    return FAILED;
  }
  return {
    ...operationOptions(invocation),
    askVariable: variablePrompt(invocation),
    mode: destroys ? "destroy" : refreshesOnly ? "refresh-only" : "normal",
    refresh: isMinimal ? "minimal" : !flags.isOff("refresh"),
    onRefresh: refreshStatus(view),
    targets: targets.length > 0 ? targets : undefined,
    excludes,
    replace,
    invoke: flags.text("invoke"),
    allowDeferral: !flags.isOff("allow-deferral"),
  };
}

const PLANNING_FLAGS = [
  "destroy",
  "refresh-only",
  "refresh",
  "minimal-refresh",
  "replace",
  "invoke",
  "target",
  "target-file",
  "exclude",
  "exclude-file",
  "allow-deferral",
  "max-rounds",
] as const;

/** For the apply of a saved plan. A flag that names the mode which the plan has is no surprise. */
export function warnOfPlanningFlags({ flags, view }: Invocation, path: string, mode: PlanOptions["mode"]): void {
  const misplaced = PLANNING_FLAGS.filter(
    (name) => flags.text(name) !== undefined && name !== mode && !(name === "max-rounds" && flags.isOn("continue")),
  );
  const detail = (name: string) => `-${name} shapes a new plan, and ${path} is applied as it was saved.`;
  view.report(misplaced.map((name) => warning("A flag has no effect", detail(name))));
}
