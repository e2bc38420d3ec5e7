import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import type { Change } from "@planwalk/plans";
import type { ApplyResult, Reply } from "@planwalk/providers/internal";
import { blockType } from "@planwalk/schema/internal";
import type { LiveObject } from "@planwalk/states";
import { formatPath, nullValue, type Value, withoutMarksDeep } from "@planwalk/values/internal";
import { endStep, startStep } from "../announce.ts";
import { checkIdentity } from "../contract/identity.ts";
import { checkResult } from "../contract/result.ts";
import { liveObject } from "../live-object.ts";
import { instanceError, joined, NOTHING_WRONG } from "../report.ts";
import { objectAfterFailure } from "../rules/lose-nothing.ts";
import { isOnlySensitivity } from "../rules/sensitivity.ts";
import { unknownPaths } from "../rules/unknowns.ts";
import type { Subject } from "../subject.ts";

/** The object as a step left it, also after an error. */
export interface Applied {
  /** What the state must hold now, whether or not there are errors. */
  readonly object: LiveObject | undefined;
  /** True if the change may have been made, although `object` does not show it. */
  readonly isUncertain?: boolean;
  readonly diagnostics: readonly Diagnostic[];
}

/** Carries out a create, an update or a delete. A replacement is two calls, in the order that the caller chooses. */
export async function applyChange(
  subject: Subject,
  change: Change,
  config: Value | undefined,
  prior: LiveObject | undefined,
): Promise<Applied> {
  const { action } = change;
  if (action === "no-op") return { object: prior, diagnostics: NOTHING_WRONG };
  if (action !== "create" && action !== "update" && action !== "delete") {
    throw new Error(`applyChange cannot carry out "${action}" for ${subject.address.text}`);
  }
  if (config && !config.isWhollyKnown) return { object: prior, diagnostics: [stillUnknown(subject, config)] };
  const refused = startStep(subject, "apply", prior?.value, action);
  if (refused.length > 0) return { object: prior, diagnostics: refused };

  const { object, isUncertain, diagnostics }: Applied =
    prior && isOnlySensitivity(change)
      ? { object: { ...prior, value: change.after }, diagnostics: NOTHING_WRONG }
      : accept(subject, change, config, prior, await callProvider(subject, change, config));
  return { object, isUncertain, diagnostics: endStep(subject, "apply", diagnostics, object?.value, action) };
}

function callProvider(subject: Subject, change: Change, config: Value | undefined): Promise<Reply<ApplyResult>> {
  const nothing = nullValue(blockType(subject.schema.block));
  const isDelete = change.action === "delete";
  return subject.provider.apply({
    type: subject.address.resource.type,
    prior: change.action === "create" ? nothing : withoutMarksDeep(change.before),
    planned: isDelete ? nothing : withoutMarksDeep(change.after),
    config: isDelete || !config ? nothing : withoutMarksDeep(config),
    private: change.private,
    identity: isDelete ? change.beforeIdentity : change.afterIdentity,
    meta: subject.meta,
  });
}

function accept(
  subject: Subject,
  change: Change,
  config: Value | undefined,
  prior: LiveObject | undefined,
  reply: Reply<ApplyResult>,
): Applied {
  const result = checkResult(subject, change, config, reply);
  const badIdentity = checkIdentity(subject, "apply", reply.identity);
  const diagnostics = joined(result.diagnostics, badIdentity);
  const identity = badIdentity.length > 0 ? undefined : reply.identity;
  const answer = result.value && { value: result.value, private: reply.private, identity };
  if (hasErrors(diagnostics)) {
    // An answer that had to be thrown away says as little as none.
    const isUncertain = !answer && (reply.isCutShort === true || reply.value !== undefined);
    return { object: objectAfterFailure(change.action, prior, answer), isUncertain, diagnostics };
  }
  if (!answer || change.action === "delete") return { object: undefined, diagnostics };
  return { object: liveObject(answer, prior && { ...prior, status: "ready" }), diagnostics };
}

function stillUnknown(subject: Subject, config: Value): Diagnostic {
  const [path = []] = unknownPaths(config);
  const detail = `${subject.address.text}${formatPath(path.slice(0, 1))} is still unknown, so it cannot be applied.`;
  return instanceError(subject, "Unknown value while applying", detail, subject.rangeOf(path));
}
