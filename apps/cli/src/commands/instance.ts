import { folderAt } from "../arguments/folder.ts";
import { operationOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { Progress } from "../views/progress.ts";
import { variablePrompt } from "../views/variable-prompt.ts";

export async function importObject(invocation: Invocation): Promise<number> {
  const { args, dir, flags, view } = invocation;
  const [address = "", id = ""] = args;
  if (folderAt(dir, flags.text("config") ?? ".") !== folderAt(dir, "."))
    return view.fail(
      "Unsupported flag",
      "-config can name only the working folder. Use -chdir=DIR for another, with -state for its state.",
    );
  const workspace = await workspaceFor(invocation);
  const imported = await workspace.import(address, id, {
    ...operationOptions(invocation),
    askVariable: variablePrompt(invocation),
    onEvent: new Progress(view).onEvent,
  });
  return view.conclude(imported, () => view.line(`${address} is now in the state.`, "success"));
}

export function taint(invocation: Invocation): Promise<number> {
  return mark(invocation, "taint", "is tainted, so the next plan will replace it");
}

export function untaint(invocation: Invocation): Promise<number> {
  return mark(invocation, "untaint", "is no longer tainted");
}

async function mark(invocation: Invocation, operation: "taint" | "untaint", result: string): Promise<number> {
  const { args, flags, view } = invocation;
  const [address = ""] = args;
  const { state } = await workspaceFor(invocation);
  const marked = await state[operation](address, { allowMissing: flags.isOn("allow-missing") });
  return view.conclude(marked, (changed) => changed && view.line(`${address} ${result}.`));
}
