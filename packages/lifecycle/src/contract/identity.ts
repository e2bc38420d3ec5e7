import type { Diagnostic } from "@planwalk/diagnostics";
import { formatPath, type Value } from "@planwalk/values/internal";
import { NOTHING_WRONG } from "../report.ts";
import type { Subject } from "../subject.ts";
import { type Answer, blame } from "./blame.ts";
import { typeProblems, unknownProblems } from "./object.ts";

/** A null identity is no identity. */
export function presentIdentity(identity: Value | undefined): Value | undefined {
  return identity?.kind === "null" ? undefined : identity;
}

/** An identity fits the identity schema and has no marks. It is known, unless the object is still to be created. */
export function checkIdentity(
  subject: Subject,
  answer: Answer,
  identity: Value | undefined,
  object: "exists" | "is planned" = "exists",
): readonly Diagnostic[] {
  if (!identity || identity.kind === "null") return NOTHING_WRONG;
  const schema = subject.schema.identity;
  if (!schema) return [blame(subject, answer, "an identity came back, but the type declares none")];
  if (identity.deepMarks.length > 0) return [blame(subject, answer, "the identity carries marks")];
  const problems = [...typeProblems(schema.block, identity), ...(object === "exists" ? unknownProblems(identity) : [])];
  return problems.map(({ path, message }) => blame(subject, answer, `in identity${formatPath(path)}, ${message}`));
}
