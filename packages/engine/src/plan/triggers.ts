import { instanceAddress } from "@planwalk/addrs";
import { joinWaits, type Wait } from "@planwalk/deferring";
import { error } from "@planwalk/diagnostics";
import { evaluateAt, report, type Site } from "@planwalk/eval";
import { applyPath, type Reference, staticPath } from "@planwalk/hcl";
import { keysOf } from "@planwalk/instances";
import { type Change, isReplace } from "@planwalk/plans";
import { identical, type Path } from "@planwalk/values";
import type { Block } from "../program/block.ts";
import type { Ledger } from "./ledger.ts";

export interface Triggered {
  readonly isTriggered: boolean;
  readonly wait?: Wait | undefined;
}

/** `replace_triggered_by`: an update or a replacement of what is named forces a replacement; a create or delete does not. */
export async function checkTriggers(ledger: Ledger, site: Site, block: Block): Promise<Triggered | undefined> {
  const results = await Promise.all(
    block.resource.replaceTriggeredBy.map((reference) => checkTrigger(ledger, site, block, reference)),
  );
  if (!results.every((result) => result !== undefined)) return undefined;
  return {
    isTriggered: results.some(({ isTriggered }) => isTriggered),
    wait: joinWaits(results.map(({ wait }) => wait)),
  };
}

async function checkTrigger(
  ledger: Ledger,
  site: Site,
  block: Block,
  reference: Reference,
): Promise<Triggered | undefined> {
  const { module } = site;
  const referent = module.static.uses(block.resource.replaceTriggeredBy).referents.get(reference);
  if (referent?.kind !== "named" || referent.named.kind !== "resource" || referent.named === block.named)
    return { isTriggered: false };
  const instances = await module.named(referent.named).promise;
  if (!instances) return undefined;

  const { name } = referent.named.declaration;
  const changeAt = (key: Change["address"]["key"]) => ledger.changeOf(instanceAddress(module.address, name, key));
  const [keyStep, ...afterKey] = reference.steps.slice(referent.length);
  if (keyStep?.kind !== "index" || !instances.isKeyed) {
    const path = keyStep?.kind === "attribute" ? staticPath([keyStep, ...afterKey]) : [];
    return {
      isTriggered: keysOf(instances.expansion).some((key) => triggers(changeAt(key), path, reference)),
      wait: instances.wait,
    };
  }
  const index = await evaluateAt(site, keyStep.key);
  if (!index) return undefined;
  const key = instances.keyFor(index.value);
  if (key !== undefined)
    return { isTriggered: triggers(changeAt(key), staticPath(afterKey), reference), wait: instances.at(key).wait };
  if (index.value.kind === "unknown" || site.isMoot) return { isTriggered: false, wait: instances.wait };
  report(site, [error("No such instance", `${name.text} has no instance with this key.`, reference.range)]);
  return undefined;
}

function triggers(change: Change | undefined, path: Path | undefined, { range }: Reference): boolean {
  if (!change || (change.action !== "update" && !isReplace(change.action))) return false;
  if (!path?.length) return true;
  const [before, after] = [applyPath(change.before, path, range), applyPath(change.after, path, range)];
  const [wasThere, isThere] = [before.diagnostics.length === 0, after.diagnostics.length === 0];
  return wasThere && isThere ? !identical(before.value, after.value) : wasThere !== isThere;
}
