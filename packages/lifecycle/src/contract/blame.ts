import { type Diagnostic, formatPlace } from "@planwalk/diagnostics";
import { formatPath, hasSecretMark, type Path, type Problem, type Value, valueAt } from "@planwalk/values/internal";
import { instanceError, NOTHING_WRONG } from "../report.ts";
import type { Subject } from "../subject.ts";

/** What the provider was asked for. */
export type Answer = "upgrade" | "move" | "refresh" | "import" | "plan" | "final plan" | "apply" | "read" | "open";

const SUMMARIES: Record<Answer, string> = {
  upgrade: "Provider returned a faulty upgraded object",
  move: "Provider returned a faulty moved object",
  refresh: "Provider returned a faulty refreshed object",
  import: "Provider returned a faulty import",
  plan: "Provider returned a faulty plan",
  "final plan": "Provider changed its plan",
  apply: "Provider returned a faulty result",
  read: "Provider returned faulty data",
  open: "Provider returned a faulty ephemeral object",
};

/**
 * A breach of the contract names the provider, the instance and the attribute. It has no range, because there is
 * nothing in the configuration to correct.
 */
export function blame(subject: Subject, answer: Answer, message: string, path: Path = []): Diagnostic {
  const range = subject.rangeOf(path);
  const place = `${subject.address.text}${formatPath(path)}${range ? ` (${formatPlace(range)})` : ""}`;
  const provider = subject.providerAddress.source.text;
  const detail = `${place}: ${message}.\n\nThe fault lies with the provider ${provider}; please tell its authors.`;
  return instanceError(subject, SUMMARIES[answer], detail);
}

/** One error for each problem. What is marked in any of `marked` stays out of the messages. */
export function blameEach(
  subject: Subject,
  answer: Answer,
  problems: readonly Problem[],
  marked: readonly Value[] = [],
): readonly Diagnostic[] {
  if (problems.length === 0) return NOTHING_WRONG;
  return problems.map((problem) => {
    const { message, path } = withoutSecrets(problem, marked);
    return blame(subject, answer, message, path);
  });
}

function withoutSecrets(problem: Problem, marked: readonly Value[]): Problem {
  // The path is cut too: the keys of a secret map, and the elements of a secret set, are secrets.
  for (let length = 0; length <= problem.path.length; length++) {
    const path = problem.path.slice(0, length);
    const isWhole = length === problem.path.length;
    const parts = marked.flatMap((value) => valueAt(value, path) ?? []);
    if (parts.some((part) => hasSecretMark(isWhole ? part.deepMarks : part.marks))) {
      return { path, message: "the value is not what was agreed (it is secret, so no more is shown)" };
    }
  }
  return problem;
}
