import { importInstance } from "@planwalk/engine";
import { parseOneInstance } from "@planwalk/states/internal";
import type { Operation } from "../operation.ts";
import type { OperationOptions } from "../options.ts";
import { storeOrRescue } from "../state/rescue.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { openEngine } from "./engine.ts";

export async function importObject(
  op: Operation,
  workdir: Workdir,
  text: string,
  id: string,
  options: OperationOptions,
): Promise<void> {
  const address = op.take(parseOneInstance(text));
  if (address.resource.mode !== "managed") op.fail("Cannot import", `${address.text} is not a managed resource.`);
  const { options: opened, session } = await openEngine(op, workdir, options, "import");
  const { state, diagnostics } = await importInstance({ ...opened, address, id });
  op.check(diagnostics);
  op.check(await storeOrRescue(workdir, session, state));
}
