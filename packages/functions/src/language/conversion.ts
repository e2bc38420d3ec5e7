import { applyDefaults, callFunction, FunctionError, type LanguageFunction, parseTypeConstraint } from "@planwalk/hcl";
import {
  boolType,
  canConvert,
  describeType,
  dynamicType,
  listType,
  mapType,
  numberType,
  setType,
  stringType,
  type Type,
  unknownValue,
  withMarks,
  withoutOptional,
} from "@planwalk/values/internal";
import { define } from "../signature/define.ts";
import { ANYTHING, converted, value } from "../signature/inputs.ts";
import { evaluateArgument, withExpressions } from "../signature/with-expressions.ts";

function conversionTo(type: Type): LanguageFunction {
  return define({
    inputs: [value("v", ANYTHING)],
    returns: type,
    mayBeNull: true,
    call(given) {
      if (given.kind !== "unknown") return converted(given, type, 0);
      if (given.type !== type && !canConvert(given.type, type, { unsafe: true })) {
        throw new FunctionError(`${describeType(given.type)} has no conversion to ${describeType(type)}`, 0);
      }
      return withMarks(unknownValue(type), given.marks);
    },
  });
}

export const tostring = conversionTo(stringType);
export const tonumber = conversionTo(numberType);
export const tobool = conversionTo(boolType);
export const tolist = conversionTo(listType(dynamicType));
export const toset = conversionTo(setType(dynamicType));
export const tomap = conversionTo(mapType(dynamicType));

export const convert = withExpressions(["value", "type"], ([subject, written], scope, diagnostics) => {
  const given = evaluateArgument(subject, scope, diagnostics);
  const constraint = parseTypeConstraint(written);
  diagnostics.push(...constraint.diagnostics);
  if (!given || !constraint.ok) return unknownValue();
  const { type, defaults } = constraint.value;
  const conversion = define({
    inputs: [value("value", { allowNull: true, allowDynamic: true })],
    returns: withoutOptional(type),
    mayBeNull: true,
    call(unmarked) {
      // Unlike a variable's, these defaults are filled in after the conversion.
      const result = converted(unmarked, type, 0);
      return defaults ? applyDefaults(defaults, result) : result;
    },
  });
  return callFunction(conversion, [given]);
});

function removed(advice: string): LanguageFunction {
  const refuse = (): never => {
    throw new FunctionError(`this function was removed from the language; write ${advice}`);
  };
  return define({ inputs: [], rest: value("vals", ANYTHING), returns: dynamicType, call: refuse });
}

export const list = removed("tolist([a, b])");
export const map = removed("tomap({ key = value })");
