import type { Diagnostic } from "@planwalk/diagnostics";
import { resultProblems } from "@planwalk/schema";
import { type Value, withoutMarksDeep } from "@planwalk/values/internal";
import type { Subject } from "../subject.ts";
import { blameEach } from "./blame.ts";

/** A plan is a promise: later answers may fill in its unknowns, and must keep everything that it knew. */
export function checkPromiseKept(
  subject: Subject,
  answer: "final plan" | "apply",
  planned: Value,
  actual: Value,
): readonly Diagnostic[] {
  const problems = resultProblems(subject.schema.block, withoutMarksDeep(planned), withoutMarksDeep(actual));
  return blameEach(subject, answer, problems, [planned, actual]);
}
