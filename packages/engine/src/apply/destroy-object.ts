import { ModuleInstance, type Site } from "@planwalk/eval";
import { repetitionOfKey } from "@planwalk/instances";
import { applyChange, asOneStep, type Subject } from "@planwalk/lifecycle";
import type { Change } from "@planwalk/plans";
import type { Provider } from "@planwalk/providers";
import { decodeObject, type LiveObject } from "@planwalk/states";
import { nullValue } from "@planwalk/values";
import { removalOf } from "../program/removals.ts";
import type { Pass } from "../run/pass.ts";
import { subjectFor } from "../run/subjects.ts";
import { storedObjectIn } from "../stored-object.ts";
import type { Progress } from "./progress.ts";
import { provision } from "./provision.ts";

/** Carries out a delete, or that half of a replacement. */
export async function destroyObject(
  progress: Progress,
  pass: Pass,
  provider: Provider,
  change: Change,
): Promise<boolean> {
  const { run } = pass;
  const { address } = change;
  const deposedKey = change.action === "create-then-delete" ? progress.deposedKeyOf(address) : change.deposedKey;
  // Without the key of a replaced object, the one at that address is its successor.
  const stored =
    change.action === "create-then-delete" && !deposedKey
      ? undefined
      : storedObjectIn(progress.state, { address, deposedKey });
  if (!stored) return true;
  const subject = subjectFor(pass, address, change.provider, provider, deposedKey);
  const prior = subject && run.take(decodeObject(stored, subject.schema));
  if (!subject || !prior) return false;

  const deletion: Change = {
    ...change,
    action: "delete",
    deposedKey,
    after: nullValue(change.before.type),
    private: change.action === "delete" ? change.private : prior.private,
    beforeIdentity: prior.identity,
  };
  const destroy = async (inner: Subject) => {
    if (!(await progress.begin(subject, "delete"))) return false;
    const { object, isUncertain, diagnostics } = await applyChange(inner, deletion, undefined, prior);
    if (!isUncertain) await (object === prior ? progress.unchanged(subject) : progress.store(subject, object));
    return run.report(diagnostics);
  };
  const beforehand = destroyProvisioners(pass, subject, prior);
  if (!beforehand) return destroy(subject);
  const { value, diagnostics } = await asOneStep(subject, "delete", prior.value, async (inner) => {
    const isProvisioned = await provision(run, inner, beforehand.site, beforehand.provisioners);
    return isProvisioned && !run.mustStop() && (await destroy(inner)) ? deletion.after : undefined;
  });
  return run.report(diagnostics) && value !== undefined;
}

/** These provisioners see only `self` and the key, since the instance, or its whole module, may be declared no more. */
function destroyProvisioners(pass: Pass, subject: Subject, prior: LiveObject) {
  const { address, deposedKey } = subject;
  const { blocks, removals } = pass.run.program;
  const block = blocks.get(address.configText);
  const removal = block ? undefined : removalOf(removals, address);
  const declaredIn = block?.module ?? removal?.declaredIn;
  const provisioners = (block ?? removal)?.provisioners.filter((each) => each.block.when === "destroy");
  if (!declaredIn || !provisioners?.length || prior.status === "tainted" || deposedKey !== undefined) return undefined;

  const module = new ModuleInstance(pass, declaredIn, "instance", address.module);
  const site: Site = { module, repetition: repetitionOfKey(address.key), self: prior.value, address: address.text };
  return { site, provisioners };
}
