import { FunctionError, type LanguageFunction } from "@planwalk/hcl";
import {
  boolType,
  boolValue,
  bytesOfText,
  graphemes,
  listType,
  stringType,
  stringValue,
  unknownValue,
} from "@planwalk/values/internal";
import { stringList } from "../collections/shape.ts";
import { define } from "../signature/define.ts";
import { asText, integer, sequence, text, value } from "../signature/inputs.ts";
import { textToText } from "../signature/text-to-text.ts";
import { toLower, toTitle, toUpper } from "./casing.ts";
import { repeated } from "./repeat.ts";

export const upper = textToText("str", toUpper);
export const lower = textToText("str", toLower);
export const title = textToText("str", toTitle);
export const strrev = textToText("str", (str) => graphemes(str).toReversed().join(""));

function trimWhile(str: string, isCut: (character: string) => boolean): string {
  const characters = [...str];
  const isKept = (character: string) => !isCut(character);
  return characters.slice(characters.findIndex(isKept), characters.findLastIndex(isKept) + 1).join("");
}

export const trimspace = textToText("str", (str) => trimWhile(str, (c) => /\p{White_Space}/u.test(c)));

export const chomp = textToText("str", (str) => {
  let end = str.length;
  while (str[end - 1] === "\n" || str[end - 1] === "\r") end--;
  return str.slice(0, end);
});

function trimmer(name: string, cut: (str: string, unwanted: string) => string): LanguageFunction {
  return define({
    inputs: [text("str"), text(name)],
    returns: stringType,
    call: (str, unwanted) => stringValue(cut(str, unwanted)),
  });
}

export const trim = trimmer("cutset", (str, cutset) => trimWhile(str, (character) => cutset.includes(character)));
export const trimprefix = trimmer("prefix", (str, prefix) => (str.startsWith(prefix) ? str.slice(prefix.length) : str));
export const trimsuffix = trimmer("suffix", (str, suffix) =>
  str.endsWith(suffix) ? str.slice(0, str.length - suffix.length) : str,
);

export const startswith = define({
  inputs: [value("str", { allowUnknown: true }, stringType), text("prefix")],
  returns: boolType,
  call(str, prefix) {
    if (str.kind !== "unknown") return boolValue(asText(str, 0).startsWith(prefix));
    const known = str.refinement.prefix ?? "";

    const isDecided = bytesOfText(known).length >= bytesOfText(prefix).length;
    return isDecided ? boolValue(known.startsWith(prefix)) : unknownValue(boolType);
  },
});

export const endswith = define({
  inputs: [text("str"), text("suffix")],
  returns: boolType,
  call: (str, suffix) => boolValue(str.endsWith(suffix)),
});

export const strcontains = define({
  inputs: [text("str"), text("substr")],
  returns: boolType,
  mayBeNull: true,
  call: (str, part) => boolValue(str.includes(part)),
});

export const substr = define({
  inputs: [text("str"), integer("offset"), integer("length")],
  returns: stringType,
  call(str, offset, length) {
    const tail = graphemes(str).slice(offset);
    // Counted from the end, a length of zero also means "all the rest".
    const takesAll = length < 0 || (length === 0 && offset < 0);
    return stringValue((takesAll ? tail : tail.slice(0, length)).join(""));
  },
});

export const indent = define({
  inputs: [integer("spaces"), text("str")],
  returns: stringType,
  call(spaces, str) {
    if (spaces < 0) throw new FunctionError("the number of spaces cannot be negative", 0);
    return stringValue(str.replaceAll("\n", `\n${repeated(" ", spaces)}`));
  },
});

export const split = define({
  inputs: [text("separator"), text("str")],
  returns: listType(stringType),
  call: (separator, str) => stringList(separator === "" ? [...str] : str.split(separator)),
});

export const join = define({
  inputs: [text("separator")],
  rest: sequence("lists", {}, listType(stringType)),
  returns: stringType,
  call(separator, lists) {
    if (lists.length === 0) throw new FunctionError("give at least one list");
    if (!lists.every((list) => list.isWhollyKnown)) return unknownValue(stringType);
    const parts = lists.flatMap((list, index) => list.items.map((item) => asText(item, index + 1)));
    return stringValue(parts.join(separator));
  },
});
