import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import type { Change } from "@planwalk/plans";
import type { ApplyResult, Reply } from "@planwalk/providers/internal";
import { withoutWriteOnly } from "@planwalk/schema";
import { unknownAsNull, type Value } from "@planwalk/values";
import { joined, NOTHING_WRONG } from "../report.ts";
import { withSensitivity } from "../rules/sensitivity.ts";
import type { Subject } from "../subject.ts";
import { blame, blameEach } from "./blame.ts";
import { typeProblems, unknownProblems, writeOnlyProblems } from "./object.ts";
import { checkPromiseKept } from "./promise.ts";
import { diagnosticsOf } from "./reply.ts";

interface CheckedResult {
  /** Fit to be stored, and marked. Null if there is no object, and undefined if the answer is of no use. */
  readonly value: Value | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * The result of an apply describes something real, so as much of it is kept as can be: unknowns and write-only values
 * are errors, but become null. Only a result of the wrong type is thrown away.
 */
export function checkResult(
  subject: Subject,
  change: Change,
  config: Value | undefined,
  reply: Reply<ApplyResult>,
): CheckedResult {
  const { block } = subject.schema;
  const isDelete = change.action === "delete";
  const said = diagnosticsOf(
    subject,
    reply,
    isDelete ? "state" : "configuration",
    change.before,
    config ?? change.after,
  );
  if (!reply.value) {
    const silence = hasErrors(said) ? NOTHING_WRONG : [blame(subject, "apply", "neither a result nor an error came")];
    return { value: undefined, diagnostics: joined(said, silence) };
  }
  const wrongType = blameEach(subject, "apply", typeProblems(block, reply.value));
  if (wrongType.length > 0) return { value: undefined, diagnostics: joined(said, wrongType) };

  const flaws = unknownProblems(reply.value).concat(writeOnlyProblems(block, reply.value));
  const storable = flaws.length === 0 ? reply.value : withoutWriteOnly(block, unknownAsNull(reply.value));
  const value = withSensitivity(block, storable, isDelete ? change.before : change.after);
  const diagnostics = joined(said, blameEach(subject, "apply", flaws));
  if (hasErrors(diagnostics)) return { value, diagnostics };
  return { value, diagnostics: joined(diagnostics, checkActionDone(subject, change, value, reply.legacy)) };
}

/** A delete leaves no object. Anything else leaves the planned one, or any one at all from the legacy SDK. */
function checkActionDone(subject: Subject, change: Change, value: Value, legacy = false): readonly Diagnostic[] {
  if (change.action === "delete") {
    return value.kind === "null"
      ? NOTHING_WRONG
      : [blame(subject, "apply", "the object is still there after a delete")];
  }
  if (value.kind === "null") return [blame(subject, "apply", `the ${change.action} left no object`)];
  return legacy ? NOTHING_WRONG : checkPromiseKept(subject, "apply", change.after, value);
}
