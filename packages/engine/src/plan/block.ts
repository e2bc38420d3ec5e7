import { ANY_KEY, type InstanceAddress, instanceAddress } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs/internal";
import { joinWaits } from "@planwalk/deferring";
import { type Diagnostic, FAILED, type OrFailed, warning } from "@planwalk/diagnostics/internal";
import { awaitUnevaluated, type Evaluated, Instances, type ModuleInstance, memoised } from "@planwalk/eval/internal";
import type { ActionPlanning } from "../actions/plan.ts";
import { askedByProvider } from "../deferral/asked-by-provider.ts";
import { deferralOf } from "../deferral/inherited.ts";
import { provisionerSources } from "../program/provisioners.ts";
import { isInstanceInScope } from "../program/targeting.ts";
import { storedValue } from "../stored/values.ts";
import { eachInstance } from "../walk/each-instance.ts";
import { type Opener, openEphemeral } from "../walk/ephemeral.ts";
import { addressIn, type ExpandedBlock, type Instance } from "../walk/instance.ts";
import type { Walk } from "../walk/walk.ts";
import { planData } from "./data.ts";
import { planManaged, refreshManaged } from "./managed.ts";
import { planPlaceholder } from "./placeholder.ts";
import type { Planning } from "./planning.ts";
import { loadUnplanned } from "./prior-object.ts";
import type { RefreshAhead } from "./refresh-ahead.ts";
import { refreshSurplus } from "./refresh-surplus.ts";

/** What goes on beside one walk of a plan. */
export interface Helpers {
  readonly ahead: RefreshAhead;
  readonly actions: ActionPlanning;
}

/** Plans the instances of one resource block in one module instance, and gives their planned values. */
export async function planBlock(
  planning: Planning,
  walk: Walk,
  helpers: Helpers,
  module: ModuleInstance,
  resource: Resource,
): Promise<OrFailed<Instances>> {
  const expanded = await helpers.ahead.expand(module, resource);
  const declared = expanded && (await planDeclared(planning, walk, helpers, expanded));
  if (!expanded || !declared) return FAILED;
  return planning.mode === "refresh-only" ? refreshSurplus(planning, walk, expanded, declared) : declared;
}

async function planDeclared(
  planning: Planning,
  walk: Walk,
  helpers: Helpers,
  expanded: ExpandedBlock,
): Promise<OrFailed<Instances>> {
  const { ahead, actions } = helpers;
  const { ledger, mode, targets } = planning;
  const { module, block } = expanded;
  const { resource } = block;
  const { resourceText } = instanceAddress(module.address, resource.name, undefined);
  if (expanded.wait) ledger.expansionWaits.set(resourceText, expanded.wait);
  const isLeftAlone = (address: InstanceAddress) =>
    !isInstanceInScope(targets, address, block) || (planning.isFinished?.(address, block) ?? false);
  const asStored = (address: InstanceAddress) => ({
    value: storedValue(ledger.prior, address, block),
    isAbsent: !ledger.prior.instance(address)?.current,
  });
  const leavesSome = targets.length > 0 || planning.isFinished !== undefined;
  if (leavesSome && !(await loadUnplanned(ledger, walk, expanded, isLeftAlone))) return FAILED;
  if (needsNoProvider(planning, expanded))
    return new Instances(
      expanded.expansion,
      memoised((key) => asStored(addressIn(expanded, key))),
      expanded.wait,
    );

  if (
    (resource.count || resource.forEach || expanded.expansion.kind === "disabled") &&
    planning.replace.has(resourceText)
  )
    walk.reporter.report([keylessReplace(resourceText, expanded)]);

  const imports =
    block.imports.length > 0 && mode === "normal" ? await planning.imports.into(walk.root, block) : undefined;
  const unevaluated =
    block.provisioners.length > 0
      ? await awaitUnevaluated({ ...module.site, owner: resource }, provisionerSources(block.provisioners))
      : { wait: undefined };
  const triggering = resource.actionTriggers?.length && mode === "normal" ? await actions.waitOf(expanded) : undefined;
  if (!unevaluated || imports === FAILED || triggering === FAILED) return FAILED;

  const inputs = { imports, wait: joinWaits([unevaluated.wait, triggering?.wait]) };
  let hasPendingDependency: boolean | undefined;
  const planOne = (instance: Instance) => {
    const { address } = instance.subject;
    if (leavesSome && isLeftAlone(address)) return asStored(address);
    if (address.key === ANY_KEY) return planPlaceholder(planning, instance, inputs.wait);
    switch (resource.name.mode) {
      case "managed":
        return mode === "normal" ? planManaged(planning, instance, inputs) : refreshManaged(planning, instance);
      case "data":
        hasPendingDependency ??= mode === "normal" && planning.pending.affect(block, module.address, walk.expander);
        return planData(planning, instance, hasPendingDependency);
      case "ephemeral":
        return planEphemeral(planning, walk, instance);
    }
  };
  ahead.follow(expanded);
  return eachInstance(walk, expanded, planOne, () => ahead.takeOver(resourceText));
}

/** All its instances are finished. Or it has none left, and its provider is configured when those are deleted. */
function needsNoProvider({ isFinished, ledger }: Planning, expanded: ExpandedBlock): boolean {
  const { keys, block } = expanded;
  if (keys.length === 0)
    return [...ledger.previousRun.instancesOf(addressIn(expanded, undefined).resourceText)].length > 0;
  return isFinished !== undefined && keys.every((key) => isFinished(addressIn(expanded, key), block));
}

async function planEphemeral(
  { readiness, ledger }: Planning,
  opener: Opener,
  instance: Instance,
): Promise<OrFailed<Evaluated>> {
  const { subject, provider } = instance;
  const opened = await openEphemeral(opener, instance, (inputs, asked) => {
    const own = askedByProvider(subject, asked, readiness(provider)) ?? readiness(provider).deferral;
    return deferralOf(ledger.deferrals, subject, own, [inputs])?.wait;
  });
  if (opened && opened.wait) ledger.deferrals.deferEphemeral(subject.address, opened.wait);
  else if (opened) ledger.openings.push({ address: subject.address, provider: subject.providerAddress });
  return opened;
}

function keylessReplace(resource: string, expanded: ExpandedBlock): Diagnostic {
  const key = expanded.keys.find((key) => key !== ANY_KEY);
  const example = key === undefined ? "" : `, as in ${addressIn(expanded, key).text}`;
  return warning(
    "-replace matches nothing",
    expanded.expansion.kind === "disabled"
      ? `${resource} is not enabled.`
      : `${resource} is repeated, so -replace must name its instances, each with its key${example}.`,
  );
}
