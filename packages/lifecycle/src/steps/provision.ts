import { type Diagnostic, hasErrors, type Range } from "@planwalk/diagnostics";
import type { Provisioner } from "@planwalk/providers";
import { hasSecretMark, type Value, withoutMarksDeep } from "@planwalk/values/internal";
import { announce } from "../announce.ts";
import { instanceError, NOTHING_WRONG } from "../report.ts";
import type { Subject } from "../subject.ts";

export interface ProvisionerStep {
  readonly type: string;
  readonly provisioner: Provisioner;
  readonly onFailure: "fail" | "continue";
  readonly range: Range;
  readonly config: Value;
  readonly connection: Value | undefined;
}

const HIDDEN = "(not shown, because the provisioner's configuration holds a sensitive or ephemeral value)";

/** A provisioner never runs for a deposed object. `on_failure = continue` excuses a failed run, but not an interruption. */
export async function runProvisioner(
  subject: Subject,
  step: ProvisionerStep,
  signal?: AbortSignal,
): Promise<readonly Diagnostic[]> {
  if (subject.deposedKey !== undefined) return NOTHING_WRONG;
  if (signal?.aborted) return [interrupted(subject, step)];
  const { config, connection } = step;
  const about = { address: subject.address, provisioner: step.type };
  const refused = announce(subject, { type: "provision-start", ...about });
  if (refused.length > 0) return refused;

  // A command's output and its error may both repeat the command.
  const isHidden = hasSecretMark(config.deepMarks);
  // A hook cannot stop a provisioner from its output.
  const show = (line: string) => void announce(subject, { type: "provision-output", ...about, line });
  if (isHidden) show(HIDDEN);
  const said = await step.provisioner.run({
    config: withoutMarksDeep(config),
    connection: connection && withoutMarksDeep(connection),
    onOutput: isHidden ? () => {} : show,
    signal,
  });

  const diagnostics = said.map(({ severity, summary, detail, ending }) => {
    return {
      severity,
      code: "from-provisioner",
      summary,
      detail: !isHidden ? detail : ending ? `It ${ending}. The rest is ${HIDDEN.slice(1, -1)}.` : HIDDEN,
      range: step.range,
      address: subject.address.text,
    };
  });
  const failed = hasErrors(diagnostics);
  const isExcused = failed && step.onFailure === "continue" && !signal?.aborted;
  return [...(isExcused ? [] : diagnostics), ...announce(subject, { type: "provision-end", ...about, failed })];
}

function interrupted(subject: Subject, step: ProvisionerStep): Diagnostic {
  const detail = `The run was cancelled before the ${step.type} provisioner of ${subject.address.text} began.`;
  return instanceError(subject, "Provisioning was interrupted", detail, step.range);
}
