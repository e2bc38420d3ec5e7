import { type InstanceAddress, parseInstanceAddress, parseTarget } from "@planwalk/addrs";
import { ROOT_MODULE_FORMAT } from "@planwalk/backends/internal";
import { type Config, type ConfigSource, isConfigFile } from "@planwalk/configs/internal";
import { error, failed, ok } from "@planwalk/diagnostics";
import { apply, plan } from "@planwalk/engine";
import { decodeSavedPlan, encodeSavedPlan, type Plan, type SavedPlan } from "@planwalk/plans";
import { type PlanTarget, plannedVariables } from "@planwalk/plans/internal";
import { parseOneInstance, type State } from "@planwalk/states/internal";
import { refuseStandIn } from "../backend/in-use.ts";
import type { WorkspaceEvent } from "../edge/events.ts";
import { WorkspaceState } from "../edge/state.ts";
import type { Operation } from "../operation.ts";
import type { PlanOptions } from "../options.ts";
import type { Parts, ProjectKind } from "../project/kind.ts";
import { selectedStore, selectedWorkspace, stateIn } from "../state/open.ts";
import { withOwnRegistry } from "../state/registry.ts";
import { applyTimeValues } from "../variables/apply-time.ts";
import { collectAssignments } from "../variables/sources.ts";
import { readConfigFrom } from "../workdir/configuration.ts";
import { dialectOf } from "../workdir/dialect.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { knowing } from "../workdir/workdir.ts";
import { engineOptionsFor, readInputs } from "./engine.ts";
import { WorkspacePlan } from "./made-plan.ts";

export interface RootModuleParts extends Parts {
  readonly config: Config;
  readonly state: State;
  readonly plan: Plan;
  readonly event: WorkspaceEvent;
  readonly madePlan: WorkspacePlan;
  readonly shownState: WorkspaceState;
}

export function rootModuleKind(workdir: Workdir): ProjectKind<RootModuleParts> {
  return {
    noun: "workspace",
    workdir,
    format: ROOT_MODULE_FORMAT,
    MadePlan: WorkspacePlan,

    read(op, options) {
      checkReplacements(op, options.replace ?? []);
      return readInputs(op, workdir, options);
    },
    async reread(op, { config, plan, workspace, variables: remembered }, options) {
      const assignments = collectAssignments(workdir, options);
      const variables = op.take(applyTimeValues(plan, assignments, config.root.module.variables, remembered));
      const selected = selectedWorkspace(op, workdir);
      const detail = `It was made for "${workspace}", but "${selected}" is selected.`;
      if (selected !== workspace) op.fail("The plan is for another workspace", detail);
      return { config, workspace, variables };
    },

    storeOf(op, { config: { root }, variables }) {
      refuseStandIn(op, knowing(workdir, variables), root.files);
      return selectedStore(op, knowing(workdir, variables), { rootFiles: root.files });
    },
    stateIn,
    showState: (state, { schemas }) => new WorkspaceState(state, schemas),

    async walksOf(op, { config, variables: atHand }, from, given) {
      const variables = from.plan ? new Map([...plannedVariables(from.plan), ...atHand]) : atHand;
      const state = from.plan?.previousRunState ?? withOwnRegistry(config, from.state);
      const { options, versions } = await engineOptionsFor(op, workdir, { config, state, variables }, given);
      return {
        providerVersions: versions,
        plan({ mode = "normal", ...request }) {
          if (mode !== "destroy") requireConfiguration(op, config);
          const targets = targetsOf(op, request);
          return plan({
            ...options,
            ...request,
            state: withOwnRegistry(config, request.state),
            mode,
            targets,
            replace: parseAll(op, request.replace),
          });
        },
        apply: ({ plan, variables, keeper }) =>
          apply({ ...options, plan, variables, signal: keeper.signal, recorder: keeper.recorder((live) => live) }),
      };
    },
    wholeOf: (plan) => plan,
    rootOf: (plan) => plan,
    encode({ config, variables: _notStored, ...saved }) {
      const modules = config.modules.map(({ path, dir, files }) => ({ path: path.text, dir, files }));
      const declared = config.modules.flatMap(({ module }) => [...module.resources.values()]);
      return encodeSavedPlan({ ...saved, modules, dialect: config.root.module.dialect.name }, declared);
    },
    decode(op, bytes, path) {
      const { modules, dialect = "terraform", ...saved } = op.take(decodeSavedPlan(bytes, path));
      if (dialect !== dialectOf(op, workdir).name)
        op.fail("The plan is for another dialect", `${path} needs PLANWALK_DIALECT=${dialect}.`);
      const source = savedSource(modules, path);
      return {
        ...saved,
        workdir,
        config: readConfigFrom(op, workdir, source, (name) => saved.plan.variables.get(name)),
      };
    },
  };
}

export function targetsOf(
  op: Operation,
  { targets = [], excludes = [] }: Pick<PlanOptions, "targets" | "excludes">,
): PlanTarget[] {
  if (targets.length > 0 && excludes.length > 0)
    op.fail("Options conflict", "A plan either names its targets or excludes some, not both.");
  const parse = (text: string) => op.take(parseTarget(text));
  return [...targets.map(parse), ...excludes.map((text) => ({ ...parse(text), isExcluded: true }))];
}

function parseAll(op: Operation, texts: readonly string[]): InstanceAddress[] {
  return texts.map((text) => op.take(parseInstanceAddress(text)));
}

function checkReplacements(op: Operation, texts: readonly string[]): void {
  const addresses = texts.map((text) => op.take(parseOneInstance(text)));
  const other = addresses.find((address) => address.resource.mode !== "managed");
  if (other) op.fail("Cannot replace", `Only a managed resource can be replaced, and ${other.text} is not one.`);
}

function requireConfiguration(op: Operation, { root }: Config): void {
  if (root.files.some((file) => isConfigFile(file.name))) return;
  op.fail("No configuration", "This folder has no .tf files. To remove all that its state holds, use destroy.");
}

function savedSource(modules: SavedPlan["modules"], fileName: string): ConfigSource {
  const byPath = new Map(modules.map((module) => [module.path, module]));
  return {
    read({ path }) {
      const module = byPath.get(path.text);
      return module ? ok(module) : failed([error("Damaged plan", `${fileName} lacks the files of ${path.text}.`)]);
    },
  };
}
