import type { StateSession, Unsettled } from "@planwalk/backends";
import type { Operation } from "../operation.ts";

/** Ends the warnings about the given addresses, or all of them, and gives what each was about. */
export async function settleWarnings<S>(
  op: Operation,
  session: StateSession<S>,
  addresses: readonly string[] | undefined,
) {
  const isChosen = (one: Unsettled) => addresses?.some((address) => isAt(one, address)) ?? true;
  const stranger = addresses?.find((address) => !session.unsettled.some((one) => isAt(one, address)));
  if (stranger !== undefined) op.fail("Nothing to settle", `No warning is about ${stranger}, so none was settled.`);
  const chosen = session.unsettled.filter(isChosen);
  const problems = await session.settle(isChosen);
  op.check(problems.map((problem) => ({ ...problem, severity: "error" })));
  return chosen.map(({ description }) => description);
}

/** An address covers all that is inside it. In a stack, it begins with the component. */
function isAt({ component, address }: Unsettled, outer: string): boolean {
  if (address === undefined) return false;
  const full = component === undefined ? address : `${component}.${address}`;
  return full === outer || full.startsWith(`${outer}.`) || full.startsWith(`${outer}[`);
}
