import { moduleInstance, type Site } from "@planwalk/eval/internal";
import { repetitionOfKey } from "@planwalk/instances/internal";
import { applyChange, asOneStep, type Subject } from "@planwalk/lifecycle/internal";
import type { Change } from "@planwalk/plans";
import type { Provider } from "@planwalk/providers";
import { decodeObject, type LiveObject } from "@planwalk/states";
import { nullValue } from "@planwalk/values";
import { storedObjectIn } from "../basics/stored-object.ts";
import { removalOf } from "../program/removals.ts";
import type { Walk } from "../walk/walk.ts";
import type { Progress } from "./progress.ts";
import { provision } from "./provision.ts";

/** Carries out a delete, or that half of a replacement. */
export async function destroyObject(
  progress: Progress,
  walk: Walk,
  provider: Provider,
  change: Change,
): Promise<boolean> {
  const { reporter } = walk;
  const { address } = change;
  const deposedKey = change.action === "create-then-delete" ? progress.deposedKeyOf(address) : change.deposedKey;
  // Without the key of a replaced object, the one at that address is its successor.
  const stored =
    change.action === "create-then-delete" && !deposedKey
      ? undefined
      : storedObjectIn(progress.state, { address, deposedKey });
  if (!stored) return true;
  const subject = walk.subjectOf(address, change.provider, provider, deposedKey);
  const prior = subject && reporter.take(decodeObject(stored, subject.schema));
  if (!subject || !prior) return false;

  const deletion: Change = {
    ...change,
    action: "delete",
    deposedKey,
    after: nullValue(change.before.type),
    // The planned data holds the timeouts of today's configuration. A deposed object keeps its own, as in Terraform.
    private: change.action === "create-then-delete" ? prior.private : change.private,
    beforeIdentity: prior.identity,
  };
  const destroy = async (inner: Subject) => {
    if (!(await progress.begin(subject, "delete"))) return false;
    const { object, isUncertain, diagnostics } = await applyChange(inner, deletion, undefined, prior);
    if (!isUncertain) await (object === prior ? progress.unchanged(subject) : progress.store(subject, object));
    return reporter.report(diagnostics);
  };
  const beforehand = destroyProvisioners(walk, subject, prior);
  if (!beforehand) return destroy(subject);
  const { value, diagnostics } = await asOneStep(subject, "delete", prior.value, async (inner) => {
    const isProvisioned = await provision(inner, beforehand.site, beforehand.provisioners, progress.signal);
    return isProvisioned && !reporter.mustStop() && (await destroy(inner)) ? deletion.after : undefined;
  });
  return reporter.report(diagnostics) && value !== undefined;
}

/** These provisioners see only `self` and the key, since the instance, or its whole module, may be declared no more. */
function destroyProvisioners(walk: Walk, subject: Subject, prior: LiveObject) {
  const { address, deposedKey } = subject;
  const { blocks, removals } = walk.program;
  const block = blocks.get(address.configText);
  const removal = block ? undefined : removalOf(removals, address);
  const declaredIn = block?.module ?? removal?.declaredIn;
  const provisioners = (block ?? removal)?.provisioners.filter((each) => each.block.when === "destroy");
  if (!declaredIn || !provisioners?.length || prior.status === "tainted" || deposedKey !== undefined) return undefined;

  const module = moduleInstance(walk, declaredIn, "instance", address.module);
  const site: Site = {
    ...module.site,
    reporter: walk.reporter.about(address.text),
    repetition: repetitionOfKey(address.key),
    self: prior.value,
  };
  return { site, provisioners };
}
