import type { LanguageFunction } from "@planwalk/hcl";
import { stringType, stringValue } from "@planwalk/values";
import { define } from "./define.ts";
import { text } from "./inputs.ts";

/** The commonest signature: one string in, one string out. */
export function textToText(name: string, change: (argument: string) => string): LanguageFunction {
  return define({ inputs: [text(name)], returns: stringType, call: (argument) => stringValue(change(argument)) });
}
