import { workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";

export async function forceUnlock(invocation: Invocation): Promise<number> {
  const { args, flags, view, terminal, signal } = invocation;
  const [id = ""] = args;
  if (!flags.isOn("force")) {
    view.line("If the run that holds this lock is still going, two runs could write the state at once.", "bold");
    const answer = await terminal.readLine('Type "yes" to free the lock: ', signal);
    view.line();
    if (answer?.trim() !== "yes")
      return view.fail("Not approved", "The lock was left as it is. -force skips the question.");
  }
  const { state } = await workspaceFor(invocation);
  return view.conclude(await state.forceUnlock(id), () => view.line("The state is unlocked.", "success"));
}
