import { type InstanceAddress, type InstanceKey, instanceAddress } from "@planwalk/addrs";
import { joinWaits, type Wait } from "@planwalk/deferring";
import { allOf, error, FAILED, formatPlace, type OrFailed } from "@planwalk/diagnostics/internal";
import { evaluateAt } from "@planwalk/eval/internal";
import { applyPath, type Reference, staticPath } from "@planwalk/hcl";
import { keysOf } from "@planwalk/instances/internal";
import { type Desired, sameSensitivity } from "@planwalk/lifecycle/internal";
import { type Change, isReplace } from "@planwalk/plans/internal";
import { identical, Numbers, type Path } from "@planwalk/values/internal";
import type { Instance } from "../walk/instance.ts";
import type { Ledger } from "./ledger.ts";
import type { Planning } from "./planning.ts";
import type { Prior } from "./prior-object.ts";

export interface Triggered {
  /** A deferred change among them is only a guess, and fires in its own round if it comes true. */
  readonly firing: readonly Change[];
  readonly wait?: Wait | undefined;
}

type Triggerable = Pick<Instance, "module" | "block" | "site">;

/** `replace_triggered_by`: an update or a replacement of what is named forces a replacement; a create or delete does not. */
export async function checkTriggers(ledger: Ledger, instance: Triggerable): Promise<OrFailed<Triggered>> {
  const results = allOf(
    await Promise.all(
      instance.block.resource.replaceTriggeredBy.map((reference) => checkTrigger(ledger, instance, reference)),
    ),
  );
  if (!results) return FAILED;
  const lists = results.map(({ firing }) => firing).filter((firing) => firing.length > 0);
  return {
    firing: lists.length > 1 ? lists.flat() : (lists[0] ?? []),
    wait: joinWaits(results.map(({ wait }) => wait)),
  };
}

export function forcedReplacement(
  { replace }: Planning,
  { text }: InstanceAddress,
  { firing }: Triggered,
): Desired["forceReplace"] {
  if (firing.length > 0) return "replace_by_triggers";
  return replace.has(text) ? "replace_by_request" : undefined;
}

/** Whether an object will be replaced whatever its arguments turn out to be. */
export function isForced(
  { replace, ledger }: Planning,
  { text }: InstanceAddress,
  { object }: Prior,
  { firing }: Triggered,
): boolean {
  return object?.status === "tainted" || replace.has(text) || firing.some((change) => ledger.changes.has(change));
}

async function checkTrigger(
  ledger: Ledger,
  { module, block, site }: Triggerable,
  reference: Reference,
): Promise<OrFailed<Triggered>> {
  const referent = module.static.uses(block.resource.replaceTriggeredBy).referentOf(reference);
  if (referent?.kind !== "named" || referent.named.kind !== "resource" || referent.named === block.named)
    return { firing: [] };
  const instances = await module.named(referent.named).promise;
  if (!instances) return FAILED;

  const { name } = referent.named.declaration;
  const firingAt = (key: InstanceKey, path: Path | undefined) => {
    const change = ledger.changeOf(instanceAddress(module.address, name, key));
    return change && triggers(change, path, reference) ? [change] : [];
  };
  const [keyStep, ...afterKey] = reference.steps.slice(referent.length);
  const { resourceText } = instanceAddress(module.address, name, undefined);
  // One that is being deleted triggers nothing, but is no mistake.
  const unlessStored = (isStored: boolean) => {
    if (isStored || site.isMoot || instances.wait) return { firing: [], wait: instances.wait };
    const detail = `replace_triggered_by at ${formatPlace(reference.range)} names an instance that ${resourceText} does not have.`;
    return site.reporter.fail(error("No such instance", detail));
  };
  // It is the same for every instance that it triggers.
  const whole = () => {
    const known = ledger.wholeTriggers(instances);
    const path = keyStep?.kind === "attribute" ? staticPath([keyStep, ...afterKey]) : [];
    const look = (keys: readonly InstanceKey[]) => ({
      isEmpty: keys.length === 0,
      firing: keys.flatMap((key) => firingAt(key, path)),
    });
    const found = known.get(reference) ?? look(keysOf(instances.expansion));
    known.set(reference, found);
    return found;
  };
  if (instances.isKeyed && keyStep?.kind !== "index" && whole().isEmpty) {
    return unlessStored([...ledger.previousRun.instancesOf(resourceText)].length > 0);
  }
  if (keyStep?.kind !== "index" || !instances.isKeyed) return { firing: whole().firing, wait: instances.wait };
  const index = await evaluateAt(site, keyStep.key);
  if (!index) return FAILED;
  const key = instances.keyFor(index.value);
  if (key !== undefined) return { firing: firingAt(key, staticPath(afterKey)), wait: instances.at(key).wait };
  const { value } = index;
  const written =
    value.kind === "number" ? Numbers.toDouble(value.value) : value.kind === "string" ? value.value : undefined;
  return unlessStored(
    value.kind === "unknown" ||
      ledger.previousRun.instance(instanceAddress(module.address, name, written)) !== undefined,
  );
}

function triggers(change: Change, path: Path | undefined, { range }: Reference): boolean {
  if (change.action !== "update" && !isReplace(change.action)) return false;
  if (!path?.length) return true;
  const [before, after] = [applyPath(change.before, path, range), applyPath(change.after, path, range)];
  const [wasThere, isThere] = [before.diagnostics.length === 0, after.diagnostics.length === 0];
  if (!wasThere || !isThere) return wasThere !== isThere;
  return !identical(before.value, after.value) || !sameSensitivity(before.value, after.value);
}
