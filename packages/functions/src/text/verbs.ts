import { FunctionError } from "@planwalk/hcl";
import { rememberingLast } from "./remember-last.ts";

/** One `%` directive of a format string. */
export interface Verb {
  readonly letter: string;
  /** Any of `0`, `#`, `-`, `+` and the space. */
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  /** Which value it prints, counted from 1, which is also its place among the call's arguments. */
  readonly argument: number;
}

const PIECE = /([^%]+)|%%|%([0#+ -]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([a-zA-Z])/y;

/** Splits a format string into literal text and verbs. */
export const parseFormat = rememberingLast((format): readonly (string | Verb)[] => {
  const pieces: (string | Verb)[] = [];
  let argument = 0;
  for (let offset = 0; offset < format.length; offset = PIECE.lastIndex) {
    PIECE.lastIndex = offset;
    const match = PIECE.exec(format);
    if (!match) throw new FunctionError(`the verb at character ${offset + 1} is malformed; write %% for a plain %`);
    const [, literal = "%", flags = "", width, precision, index, letter] = match;
    if (letter === undefined) {
      pieces.push(literal);
      continue;
    }
    argument = index === undefined ? argument + 1 : Number(index);
    pieces.push({
      letter,
      flags,
      width: Number(width ?? 0),
      precision: precision === undefined ? undefined : Number(precision),
      argument,
    });
  }
  return pieces;
});
