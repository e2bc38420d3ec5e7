import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import {
  applyDefaults,
  asKeyword,
  type Block,
  type Expression,
  evaluate,
  type MoreTypes,
  parseTypeConstraint,
  referencesIn,
} from "@planwalk/hcl/internal";
import {
  type Conversion,
  convert,
  describeProblem,
  dynamicType,
  listType,
  mapType,
  unknownValue,
  type Value,
} from "@planwalk/values/internal";
import type { Variable } from "../model/module.ts";
import { readConditions } from "./conditions.ts";
import { Content, type Grammar, readLabel } from "./content.ts";
import { isReservedInCalls } from "./module-call.ts";
import { firstAttribute, quotedText } from "./references.ts";

const GRAMMAR: Grammar = {
  optional: ["type", "default", "description", "sensitive", "ephemeral", "nullable", "const", "deprecated"],
  blocks: { validation: [] },
};

type Typing = Pick<Variable, "type" | "typeDefaults">;

function readType(expression: Expression, content: Content, more?: MoreTypes): Typing {
  if (quotedText(expression) !== undefined) {
    content.report("Quoted type", "A type is written without quotes: string, list(string).", expression.range);
    return { type: dynamicType };
  }
  const keyword = asKeyword(expression);
  if (keyword === "list") return { type: listType(dynamicType) };
  if (keyword === "map") return { type: mapType(dynamicType) };
  return readTyping(expression, content.diagnostics, more) ?? { type: dynamicType };
}

/** Nothing after a mistake. */
export function readTyping(expression: Expression, diagnostics: Diagnostic[], more?: MoreTypes): Typing | undefined {
  const parsed = parseTypeConstraint(expression, more);
  diagnostics.push(...parsed.diagnostics);
  return parsed.ok ? { type: parsed.value.type, typeDefaults: parsed.value.defaults } : undefined;
}

/** Fills in optional attributes, then converts. */
export function convertToDeclaredType(value: Value, { type, typeDefaults }: Typing): Conversion {
  return convert(typeDefaults && value.kind !== "null" ? applyDefaults(typeDefaults, value) : value, type);
}

function readDefault(content: Content, variable: Variable, base: Variable | undefined): Value | undefined {
  const expression = content.expression("default");
  const evaluated = expression && evaluate(expression);
  content.diagnostics.push(...(evaluated?.diagnostics ?? []));
  const value = evaluated?.value ?? base?.default;
  if (!value) return undefined;

  // Where an override clashes with what it overrides, no single argument is to blame.
  const clashWith = (other: string): Range =>
    expression && (!base || content.attribute(other)) ? expression.range : variable.range;
  const converted = convertToDeclaredType(value, variable);
  if (!converted.ok) {
    const reason = variable.sensitive ? "" : `: ${describeProblem(converted.problem)}`;
    content.report("Unusable default", `The default does not fit the variable's type${reason}.`, clashWith("type"));
    return unknownValue();
  }
  if (converted.value.kind === "null" && !variable.nullable) {
    content.report("Unusable default", "The default is null, but nullable is false.", clashWith("nullable"));
  }
  return converted.value;
}

function checkVariable({ name, range, validations, ...flags }: Variable, content: Content): void {
  if (flags.const && (flags.sensitive || flags.ephemeral)) {
    const detail = "A constant may appear in a module's source, so it can be neither sensitive nor ephemeral.";
    content.report("Invalid constant variable", detail, range);
  }
  for (const { condition } of validations) {
    if (referencesIn(condition).some((one) => one.root === "var" && firstAttribute(one) === name)) continue;
    content.report("Condition ignores its variable", `This validation must test var.${name}.`, condition.range);
  }
}

export function readVariable(block: Block, diagnostics: Diagnostic[], base?: Variable): Variable {
  const [name = ""] = block.labels;
  if (isReservedInCalls(name)) {
    const detail = `A module block could not set "${name}": it has its own use there.`;
    diagnostics.push(error("Reserved variable name", detail, block.range));
  }
  return readVariableOfAnyName(block, diagnostics, base);
}

export function readVariableOfAnyName(
  block: Block,
  diagnostics: Diagnostic[],
  base?: Variable,
  more?: MoreTypes,
): Variable {
  const content = Content.closed(block.body, GRAMMAR, diagnostics);
  const writtenType = content.expression("type");
  const typing: Typing = writtenType ? readType(writtenType, content, more) : (base ?? { type: dynamicType });
  const variable: Variable = {
    name: readLabel(block, 0, diagnostics),
    range: block.range,
    type: typing.type,
    typeDefaults: typing.typeDefaults,
    hasType: writtenType !== undefined || (base?.hasType ?? false),
    description: content.text("description") ?? base?.description,
    sensitive: content.flag("sensitive") ?? base?.sensitive ?? false,
    ephemeral: content.flag("ephemeral") ?? base?.ephemeral ?? false,
    nullable: content.flag("nullable") ?? base?.nullable ?? true,
    const: content.flag("const") ?? base?.const ?? false,
    deprecated: content.text("deprecated") ?? base?.deprecated,
    deprecatedRange: content.attribute("deprecated")?.range ?? base?.deprecatedRange,
    defaultExpression: content.expression("default") ?? base?.defaultExpression,
    validations: readConditions(content, "validation", base?.validations),
  };
  checkVariable(variable, content);
  return { ...variable, range: base?.range ?? block.range, default: readDefault(content, variable, base) };
}
