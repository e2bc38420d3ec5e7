import { ANY_KEY, type InstanceAddress, instanceAddress } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs";
import { type Diagnostic, warning } from "@planwalk/diagnostics";
import { awaitUnevaluated, type Evaluated, expandResource, type Instances, type ModuleInstance } from "@planwalk/eval";
import { isInstanceInScope } from "../graph/targeting.ts";
import { blockIn } from "../program/program.ts";
import { provisionerSources } from "../program/provisioners.ts";
import { eachInstance } from "../run/each-instance.ts";
import { openEphemeral } from "../run/ephemeral.ts";
import type { Instance } from "../run/instance.ts";
import type { Pass } from "../run/pass.ts";
import { storedValue } from "../stored/values.ts";
import { planData } from "./data.ts";
import { planManaged, refreshManaged } from "./managed.ts";
import { planPlaceholder } from "./placeholder.ts";
import type { Planning } from "./planning.ts";
import { loadUnplanned } from "./prior-object.ts";

/** Plans the instances of one resource block in one module instance, and gives their planned values. */
export async function planBlock(
  planning: Planning,
  pass: Pass,
  module: ModuleInstance,
  resource: Resource,
): Promise<Instances | undefined> {
  const { ledger, mode, targets } = planning;
  const block = blockIn(pass.run.program, module, resource);
  const expanded = block && (await expandResource(module, resource));
  if (!block || !expanded) return undefined;
  const { resourceText } = instanceAddress(module.address, resource.name, undefined);
  if (expanded.wait) ledger.expansionWaits.set(resourceText, expanded.wait);
  if (expanded.expansion.kind !== "single" && planning.replace.has(resourceText))
    pass.report(keylessReplace(resourceText));

  const hasImports = block.imports.length > 0 && mode === "normal";
  const imports = hasImports ? await planning.imports.into(pass, block) : undefined;
  const unevaluated =
    block.provisioners.length > 0
      ? await awaitUnevaluated({ ...module.site, owner: resource }, provisionerSources(block.provisioners))
      : { wait: undefined };
  if (!unevaluated || (hasImports && !imports)) return undefined;

  const isLeftOut = (address: InstanceAddress) => !isInstanceInScope(targets, address, block);
  if (targets.length > 0 && !(await loadUnplanned(planning, pass, block, expanded, isLeftOut))) return undefined;
  const inputs = { imports, wait: unevaluated.wait };
  let hasPendingDependency: boolean | undefined;
  return eachInstance(pass, module, block, expanded, (instance) => {
    const { address } = instance.subject;
    if (isLeftOut(address)) {
      return { value: storedValue(ledger.prior, address, block), isAbsent: !ledger.prior.instance(address)?.current };
    }
    if (address.key === ANY_KEY) return planPlaceholder(planning, instance, inputs.wait);
    switch (resource.name.mode) {
      case "managed":
        return mode === "normal" ? planManaged(planning, instance, inputs) : refreshManaged(planning, instance);
      case "data":
        hasPendingDependency ??= mode === "normal" && planning.pending.affect(block, module.address, pass.expander);
        return planData(planning, instance, hasPendingDependency);
      case "ephemeral":
        return planEphemeral(planning, instance);
    }
  });
}

async function planEphemeral({ delays, ledger }: Planning, instance: Instance): Promise<Evaluated | undefined> {
  const { subject, provider } = instance;
  const opened = await openEphemeral(instance, (inputs, asked) => {
    const own = delays.askedByProvider(subject, provider, asked) ?? delays.ofProvider(provider);
    return delays.settle(subject, own, [inputs])?.wait;
  });
  if (opened?.wait) ledger.deferrals.deferEphemeral(subject.address, opened.wait);
  return opened;
}

function keylessReplace(resource: string): Diagnostic {
  return warning(
    "-replace matches nothing",
    `${resource} is repeated, so -replace must name its instances, each with its key.`,
  );
}
