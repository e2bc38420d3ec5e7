import { stringType, stringValue, type Type } from "@planwalk/values";
import { define } from "../signature/define.ts";
import { ANYTHING, value } from "../signature/inputs.ts";

function spell(type: Type, indent: string): string {
  const inner = `${indent}    `;
  const lines = (members: string[]) =>
    members.length === 0 ? "" : `\n${members.map((member) => `${inner}${member},\n`).join("")}${indent}`;
  switch (type.kind) {
    case "object":
      return `object({${lines(Array.from(type.attributes, ([name, each]) => `${name}: ${spell(each, inner)}`))}})`;
    case "tuple":
      return `tuple([${lines(type.elements.map((each) => spell(each, inner)))}])`;
    case "list":
    case "set":
    case "map": {
      const isTall = type.element.kind === "object" || type.element.kind === "tuple";
      return `${type.kind}(${isTall ? lines([spell(type.element, inner)]) : spell(type.element, indent)})`;
    }
    default:
      return type.kind;
  }
}

/** The console's `type`. Types are not values, so it gives the text for the console to print. */
export const typeOf = define({
  inputs: [value("value", ANYTHING)],
  returns: stringType,
  call: (subject) => stringValue(spell(subject.type, "")),
});
