import type { ModuleAddress } from "@planwalk/addrs";
import { type AddressStep, type InstanceAddress, instanceAddress, targetFromSteps } from "@planwalk/addrs/internal";
import type { Import } from "@planwalk/configs/internal";
import { joinWaits, type Wait } from "@planwalk/deferring";
import { allOf, error, FAILED, type OrFailed, type Range } from "@planwalk/diagnostics/internal";
import {
  evaluateAt,
  type ModuleInstance,
  passesDeprecationsOn,
  reportDeprecated,
  type Site,
  type Unknown,
  unknownsBehind,
} from "@planwalk/eval/internal";
import type { Expression } from "@planwalk/hcl";
import { placeholderRepetition, type Repetition } from "@planwalk/instances";
import type { ImportKey } from "@planwalk/plans/internal";
import { blockType } from "@planwalk/schema/internal";
import {
  containsMark,
  convert,
  describeProblem,
  dynamicType,
  hasSecretMark,
  integerValue,
  isMapping,
  isSequence,
  Numbers,
  objectType,
  stringType,
  stringValue,
  type Type,
  type Value,
  withoutMarksDeep,
} from "@planwalk/values/internal";
import type { Block } from "../program/block.ts";

/** One instance that an `import` block names. */
export interface ImportRequest extends ImportKey {
  /** Absent while a key or the `for_each` is unknown, when it could be any instance of the block. */
  readonly address: InstanceAddress | undefined;
  readonly wait: Wait | undefined;
  readonly range: Range;
  /** The expression that is unknown, if one is. */
  readonly blockedBy?: { readonly range: Range; readonly unknowns: readonly Unknown[] };
}

/** Without a `target`, an identity can be of any type. */
export async function evaluateImport(
  module: ModuleInstance,
  block: Import,
  target: Block | undefined,
): Promise<OrFailed<ImportRequest[]>> {
  const { forEach } = block;
  if (!forEach) return allOf([await evaluateOne(module.site, module.address, block, target)]);
  const collection = await evaluateAt(module.site, forEach);
  if (!collection) return FAILED;
  const { value, wait } = collection;
  const siteWith = (repetition: Repetition): Site => ({ ...module.site, repetition, forEach, wait });

  if (hasSecretMark(value.marks)) {
    return refuse(module.site, forEach, "for_each cannot be sensitive or ephemeral.");
  }
  if (value.kind === "unknown" || (value.kind === "set" && !value.isWhollyKnown)) {
    const any = await evaluateOne(
      siteWith(placeholderRepetition({ kind: "unknown", by: "for_each" })),
      module.address,
      block,
      target,
    );
    return any && [{ ...any, address: undefined, blockedBy: blocker(module.site, forEach) }];
  }
  const pairs = pairsOf(value);
  if (!pairs) return refuse(module.site, forEach, "for_each needs a list, a set or a map.");
  return allOf(
    await Promise.all(
      pairs.map(([key, each]) =>
        evaluateOne(siteWith({ kind: "for_each", key, value: each }), module.address, block, target),
      ),
    ),
  );
}

function pairsOf(collection: Value): (readonly [Value, Value])[] | undefined {
  if (isMapping(collection)) return Array.from(collection.entries, ([key, value]) => [stringValue(key), value]);
  if (!isSequence(collection)) return undefined;
  return collection.items.map((item, index) => [collection.kind === "set" ? item : integerValue(index), item]);
}

async function evaluateOne(
  site: Site,
  within: ModuleAddress,
  block: Import,
  target: Block | undefined,
): Promise<OrFailed<ImportRequest>> {
  const expression = block.id ?? block.identity;
  const identityType = target ? target.schema.identity && blockType(target.schema.identity.block) : dynamicType;
  if (!expression) return FAILED;
  if (!block.id && !identityType)
    return refuse(site, expression, "This resource type has no identity. Import it by id.");

  const [destination, given] = await Promise.all([
    evaluateDestination(site, within, block),
    evaluateAt(site, expression),
  ]);
  if (given && !passesDeprecationsOn(site)) reportDeprecated(site, given.value, () => expression.range);
  const key = given && acceptKey(site, expression, given.value, block.id || !identityType ? stringType : identityType);
  if (!destination || !given || !key) return FAILED;
  const request = { address: destination.address, range: block.range, wait: joinWaits([destination.wait, given.wait]) };
  const unknown = destination.unknownKey ?? (key.isWhollyKnown ? undefined : expression);
  if (unknown) return { ...request, blockedBy: blocker(site, unknown) };
  const isSensitive = containsMark(given.value, "sensitive") || undefined;
  return { ...request, isSensitive, ...(key.kind === "string" ? { id: key.value } : { identity: key }) };
}

function acceptKey(site: Site, expression: Expression, given: Value, type: Type): OrFailed<Value> {
  if (given.kind === "null") return refuse(site, expression, "The object to import cannot be null.");
  if (containsMark(given, "ephemeral"))
    return refuse(site, expression, "This is kept in the plan, so it cannot be ephemeral.");
  const wanted = type.kind === "object" ? objectType(type.attributes, type.attributes.keys()) : type;
  const converted = convert(withoutMarksDeep(given), wanted);
  if (!converted.ok)
    return refuse(site, expression, `This cannot name an object: ${describeProblem(converted.problem)}.`);
  if (converted.value.kind === "string" && converted.value.value === "")
    return refuse(site, expression, "The id cannot be empty.");
  return converted.value;
}

async function evaluateDestination(site: Site, within: ModuleAddress, { to }: Import) {
  const around = within.steps.flatMap((step) => [{ name: "module", key: undefined }, step]);
  const steps: AddressStep[] = [...around, { name: to.root, key: undefined }];
  const waits: (Wait | undefined)[] = [];
  let unknownKey: Expression | undefined;
  for (const step of to.steps) {
    if (step.kind === "attribute") {
      steps.push({ name: step.name, key: undefined });
      continue;
    }
    const evaluated = await evaluateAt(site, step.key);
    if (!evaluated) return FAILED;
    const { value } = evaluated;
    waits.push(evaluated.wait);
    if (hasSecretMark(value.marks)) return refuse(site, step.key, "A key cannot be sensitive or ephemeral.");
    if (value.kind === "unknown") unknownKey = step.key;
    else if (value.kind !== "string" && value.kind !== "number")
      return refuse(site, step.key, "A key must be a string or a number.");
    else
      steps.push({
        name: steps.pop()?.name ?? "",
        key: value.kind === "string" ? value.value : Numbers.toDouble(value.value),
      });
  }
  const target = targetFromSteps(steps, to.range);
  if (!site.reporter.report(target.diagnostics) || !target.ok || target.value.kind !== "resource") return FAILED;
  const { module, resource, key } = target.value;
  return {
    address: unknownKey ? undefined : instanceAddress(module, resource, key),
    unknownKey,
    wait: joinWaits(waits),
  };
}

function blocker(site: Site, expression: Expression): ImportRequest["blockedBy"] {
  return { range: expression.range, unknowns: site.scope.kind === "instance" ? unknownsBehind(site, expression) : [] };
}

function refuse(site: Site, { range }: Expression, detail: string): typeof FAILED {
  return site.reporter.fail(error("Invalid import", detail, range));
}
