import { FunctionError, RefusalError, stablePrefix } from "@planwalk/hcl/internal";
import {
  boolType,
  convert,
  describeType,
  graphemeCount,
  graphemes,
  isSequence,
  listType,
  listValue,
  numberType,
  stringType,
  stringValue,
  type Type,
  unknownValue,
  type Value,
} from "@planwalk/values/internal";
import { hasKnownLength, mayBecomeSequence } from "../collections/shape.ts";
import { toJsonText } from "../encoding/json-text.ts";
import { define, NOT_NULL } from "../signature/define.ts";
import { asNumber, asText, NULL_OR_UNKNOWN, text, value } from "../signature/inputs.ts";
import { compactNumber, formatNumber } from "./number-verbs.ts";
import { repeated } from "./repeat.ts";
import { parseFormat, type Verb } from "./verbs.ts";

function padded(content: string, { width, flags }: Verb): string {
  if (width === 0) return content;
  const padding = repeated(flags.includes("0") ? "0" : " ", width - graphemeCount(content));
  return flags.includes("-") ? content + padding : padding + content;
}

function operand(argument: Value, type: Type, { letter }: Verb): Value {
  if (argument.kind === type.kind) return argument;
  const result = convert(argument, type);
  if (result.ok && argument.kind !== "null") return result.value;
  if (!result.ok && result.problem.isPastLimit) throw new RefusalError(result.problem.message);
  const given = argument.kind === "null" ? "null" : `this ${describeType(argument.type)}`;
  throw new FunctionError(`%${letter} needs a ${describeType(type)}, and ${given} cannot be read as one`);
}

function naturalForm(argument: Value): string {
  if (argument.kind === "string") return argument.value;
  return argument.kind === "number" ? compactNumber(argument.value) : toJsonText(argument);
}

function applyVerb(verb: Verb, argument: Value): string {
  const { letter, precision } = verb;
  if (letter === "v") return padded(verb.flags.includes("#") ? toJsonText(argument) : naturalForm(argument), verb);
  if (letter === "t") return toJsonText(operand(argument, boolType, verb));
  if (letter === "s" || letter === "q") {
    const whole = asText(operand(argument, stringType, verb), verb.argument);
    const shown = precision ? graphemes(whole).slice(0, precision).join("") : whole;
    return padded(letter === "q" ? toJsonText(stringValue(shown)) : shown, verb);
  }
  if (!"bodxXeEfgG".includes(letter)) throw new FunctionError("a verb must end in one of v t s q b o d x X e E f g G");
  return formatNumber(asNumber(operand(argument, numberType, verb), verb.argument).value, verb);
}

function render(pieces: readonly (string | Verb)[], args: readonly Value[]): Value {
  let result = "";
  let used = 0;
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index] as string | Verb;
    if (typeof piece === "string") {
      result += piece;
      continue;
    }
    const argument = args[piece.argument - 1];
    if (!argument) throw new FunctionError(`the format uses value ${piece.argument}, but ${args.length} follow it`);
    if (piece.argument > used) used = piece.argument;
    result += applyVerb(piece, argument);
  }
  if (used < args.length) throw new FunctionError("no verb in the format uses this value", used + 1);
  return stringValue(result);
}

const isKnown = (argument: Value) => argument.isWhollyKnown;

export const format = define({
  inputs: [text("format")],
  rest: value("args", NULL_OR_UNKNOWN),
  returns: stringType,
  call(spec, args) {
    if (args.every(isKnown)) return render(parseFormat(spec), args);
    return unknownValue(stringType, { prefix: stablePrefix(spec.slice(0, Math.max(0, spec.indexOf("%")))) });
  },
});

function knownLength(argument: Value): number | undefined {
  if (isSequence(argument)) return hasKnownLength(argument) ? argument.items.length : undefined;
  return argument.kind === "unknown" && argument.type.kind === "tuple" ? argument.type.elements.length : undefined;
}

/** How many strings the arguments ask for; `undefined` if that, or a whole list of values, is not known yet. */
function rowCount(args: readonly Value[]): number | undefined {
  const lengths = args.map(knownLength);
  const count = lengths.find((length) => length !== undefined);
  const odd = lengths.findIndex((length) => length !== undefined && length !== count);
  if (odd >= 0) throw new FunctionError(`this list has ${lengths[odd]} elements, an earlier one ${count}`, odd + 1);
  const isPending = (argument: Value) =>
    isSequence(argument) ? !hasKnownLength(argument) : mayBecomeSequence(argument);
  return args.some(isPending) ? undefined : (count ?? 1);
}

export const formatlist = define({
  inputs: [text("format")],
  rest: value("args", NULL_OR_UNKNOWN),
  returns: listType(stringType),
  call(spec, args) {
    const length = rowCount(args);
    if (length === undefined) return unknownValue(listType(stringType));
    // A mistake in the format counts only once there is something to print.
    let pieces: readonly (string | Verb)[] | undefined;
    const rows = Array.from({ length }, (_, row) => {
      const values = args.map((argument) => (isSequence(argument) ? (argument.items[row] as Value) : argument));
      if (!values.every(isKnown)) return unknownValue(stringType, NOT_NULL);
      pieces ??= parseFormat(spec);
      return render(pieces, values);
    });
    return listValue(stringType, rows);
  },
});
