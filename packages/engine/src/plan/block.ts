import { ANY_KEY, type InstanceAddress, instanceAddress } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs/internal";
import { type Diagnostic, FAILED, type OrFailed, warning } from "@planwalk/diagnostics/internal";
import { awaitUnevaluated, type Evaluated, type Instances, type ModuleInstance } from "@planwalk/eval/internal";
import type { EphemeralResources } from "@planwalk/lifecycle/internal";
import { askedByProvider } from "../deferral/asked-by-provider.ts";
import { deferralOf } from "../deferral/inherited.ts";
import { provisionerSources } from "../program/provisioners.ts";
import { isInstanceInScope } from "../program/targeting.ts";
import { storedValue } from "../stored/values.ts";
import { eachInstance } from "../walk/each-instance.ts";
import { openEphemeral } from "../walk/ephemeral.ts";
import { expandBlock, type Instance } from "../walk/instance.ts";
import type { Walk } from "../walk/walk.ts";
import { planData } from "./data.ts";
import { planManaged, refreshManaged } from "./managed.ts";
import { planPlaceholder } from "./placeholder.ts";
import type { Planning } from "./planning.ts";
import { loadUnplanned } from "./prior-object.ts";

/** Plans the instances of one resource block in one module instance, and gives their planned values. */
export async function planBlock(
  planning: Planning,
  walk: Walk,
  module: ModuleInstance,
  resource: Resource,
): Promise<OrFailed<Instances>> {
  const { ledger, mode, targets } = planning;
  const expanded = await expandBlock(walk.program, module, resource);
  if (!expanded) return FAILED;
  const { block } = expanded;
  const { resourceText } = instanceAddress(module.address, resource.name, undefined);
  if (expanded.wait) ledger.expansionWaits.set(resourceText, expanded.wait);
  if (expanded.expansion.kind !== "single" && planning.replace.has(resourceText))
    walk.reporter.report([keylessReplace(resourceText)]);

  const imports =
    block.imports.length > 0 && mode === "normal" ? await planning.imports.into(walk.root, block) : undefined;
  const unevaluated =
    block.provisioners.length > 0
      ? await awaitUnevaluated({ ...module.site, owner: resource }, provisionerSources(block.provisioners))
      : { wait: undefined };
  if (!unevaluated || imports === FAILED) return FAILED;

  const isLeftOut = (address: InstanceAddress) => !isInstanceInScope(targets, address, block);
  if (targets.length > 0 && !(await loadUnplanned(ledger, walk, expanded, isLeftOut))) return FAILED;
  const inputs = { imports, wait: unevaluated.wait };
  let hasPendingDependency: boolean | undefined;
  return eachInstance(walk, expanded, (instance) => {
    const { address } = instance.subject;
    if (isLeftOut(address)) {
      return { value: storedValue(ledger.prior, address, block), isAbsent: !ledger.prior.instance(address)?.current };
    }
    if (address.key === ANY_KEY) return planPlaceholder(planning, instance, inputs.wait);
    switch (resource.name.mode) {
      case "managed":
        return mode === "normal" ? planManaged(planning, instance, inputs) : refreshManaged(planning, instance);
      case "data":
        hasPendingDependency ??= mode === "normal" && planning.pending.affect(block, module.address, walk.expander);
        return planData(planning, instance, hasPendingDependency);
      case "ephemeral":
        return planEphemeral(planning, walk.ephemerals, instance);
    }
  });
}

async function planEphemeral(
  { unready, ledger }: Planning,
  ephemerals: EphemeralResources,
  instance: Instance,
): Promise<OrFailed<Evaluated>> {
  const { subject, provider } = instance;
  const opened = await openEphemeral(ephemerals, instance, (inputs, asked) => {
    const own = askedByProvider(subject, asked, unready(provider)) ?? unready(provider);
    return deferralOf(ledger.deferrals, subject, own, [inputs])?.wait;
  });
  if (opened && opened.wait) ledger.deferrals.deferEphemeral(subject.address, opened.wait);
  return opened;
}

function keylessReplace(resource: string): Diagnostic {
  return warning(
    "-replace matches nothing",
    `${resource} is repeated, so -replace must name its instances, each with its key.`,
  );
}
