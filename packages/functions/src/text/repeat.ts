import { FunctionError } from "@planwalk/hcl";

const MAX_PADDING = 100_000_000;

/** Padding of a length that the user chose, refused before it exhausts memory. A negative length gives none. */
export function repeated(character: string, count: number): string {
  if (count > MAX_PADDING) throw new FunctionError("the padding would be over a hundred million characters long");
  return character.repeat(Math.max(0, count));
}
