import type { OperationOptions } from "@planwalk/workspace";
import type { Invocation } from "../command.ts";

/** Nothing where no one can be asked: with -input=false, TF_INPUT=0 or -json. */
export function variablePrompt({ flags, env, view, terminal, signal }: Invocation): OperationOptions["askVariable"] {
  if (flags.isOff("input") || /^(0|f|false)$/i.test(env.TF_INPUT ?? "") || view.isJson) return undefined;
  return async ({ name, description, isSecret }) => {
    view.line(`var.${name}`, "bold");
    for (const line of description?.trimEnd().split("\n") ?? []) view.line(`  ${line}`);
    const answer = await terminal.readLine(isSecret ? "  Value (hidden): " : "  Value: ", signal, { hidden: isSecret });
    view.line();
    return answer;
  };
}
