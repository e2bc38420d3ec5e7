import type { Invocation } from "../command.ts";

/** False, after a report, if an apply would have to ask in the middle of a stream of events. */
export function canBeApproved({ flags, view }: Invocation): boolean {
  if (!view.isJson || flags.isOn("auto-approve")) return true;
  view.fail("Approval is needed", "With -json there is no one to ask. Add -auto-approve, or apply a saved plan.");
  return false;
}

/** True only for the whole word "yes". */
export async function askApproval(invocation: Invocation, question: string): Promise<boolean> {
  const { flags, view, terminal, signal } = invocation;
  if (flags.isOn("auto-approve")) return true;
  if (flags.isOff("input")) {
    view.fail(
      "Approval is needed",
      "With -input=false there is no one to ask. Add -auto-approve, or apply a saved plan.",
    );
    return false;
  }
  view.line();
  view.line(question, "bold");
  const answer = await terminal.readLine('Type "yes" to go ahead: ', signal, { fresh: true });
  view.line();
  return answer?.trim() === "yes";
}
