import {
  attributeStep,
  identical,
  indexStep,
  mapParts,
  nullValue,
  type Path,
  type Problem,
  unknownValue,
  type Value,
} from "@planwalk/values";
import { isSingular, type Members, memberOf, membersOf, type Nested, partAt, partsOf } from "../model/members.ts";
import type { AttributeSchema, BlockSchema, NestedBlockSchema } from "../model/schema.ts";

/** The three values at one place. */
interface Place {
  readonly prior: Value;
  readonly config: Value;
  readonly planned: Value;
  readonly path: Path;
}

const UNKNOWN_BLOCK = "a block is planned as unknown, though only its attributes may be";

/** Where a provider's plan departs from the configuration. It may only fill in what is computed, or keep a prior value. */
export function planProblems(block: BlockSchema, prior: Value, config: Value, planned: Value): Problem[] {
  const problems: Problem[] = [];
  objectProblems(block, { prior, config, planned, path: [] }, problems);
  return problems;
}

function unrefined(value: Value): Value {
  if (value.isWhollyKnown) return value;
  return value.kind === "unknown" ? unknownValue(value.type) : mapParts(value, unrefined);
}

/** A provider need not hand refinements back. */
function isAsConfigured(config: Value, planned: Value): boolean {
  return identical(planned, config) || (!config.isWhollyKnown && identical(unrefined(planned), unrefined(config)));
}

function existenceProblem({ config, planned, path }: Place): Problem | undefined {
  if ((config.kind === "null") === (planned.kind === "null")) return undefined;
  const message =
    planned.kind === "null" ? "it is configured, but planned as absent" : "it is planned, but not configured";
  return { message, path };
}

function objectProblems(members: Members, place: Place, problems: Problem[]): void {
  const problem = existenceProblem(place);
  if (problem) problems.push(problem);
  if (problem || place.planned.kind === "null") return;
  members.attributes.forEach((attribute, name) => {
    const config = memberOf(place.config, name);
    const member = attribute.computed && config.kind === "null" ? undefined : changedMember(place, name, config);
    if (member) attributeProblems(attribute, member, problems);
  });
  members.blocks?.forEach((nested, name) => {
    const member = changedMember(place, name, memberOf(place.config, name));
    if (member) blockProblems(nested, member, problems);
  });
}

function changedMember(place: Place, name: string, config: Value): Place | undefined {
  const planned = memberOf(place.planned, name);
  if (isAsConfigured(config, planned)) return undefined;
  return { prior: memberOf(place.prior, name), config, planned, path: [...place.path, attributeStep(name)] };
}

function attributeProblems(attribute: AttributeSchema, place: Place, problems: Problem[]): void {
  const { prior, config, planned, path } = place;
  // To keep the prior value is how a provider says that the configured one means the same.
  if (config.kind !== "null" && prior.kind !== "null" && identical(planned, prior)) return;
  if (attribute.writeOnly) {
    if (planned.kind !== "null") problems.push({ message: "a write-only attribute is planned with a value", path });
  } else if (config.kind === "null") {
    if (planned.kind !== "null")
      problems.push({ message: "a value is planned, though it is neither configured nor computed", path });
  } else if (attribute.nested && !attribute.sensitive) {
    nestedAttributeProblems(attribute.nested, place, problems);
  } else if (!attribute.nested || hasNestedProblem(attribute.nested, place)) {
    const allowed = prior.kind === "null" ? "not the configured one" : "neither the configured one nor the prior one";
    problems.push({ message: `the planned value is ${allowed}`, path });
  }
}

function hasNestedProblem(nested: Nested, place: Place): boolean {
  const problems: Problem[] = [];
  nestedAttributeProblems(nested, place, problems);
  return problems.length > 0;
}

function nestedAttributeProblems(nested: Nested, place: Place, problems: Problem[]): void {
  const { config, planned, path } = place;
  const problem = existenceProblem(place);
  if (problem) problems.push(problem);
  else if (planned.kind === "unknown") problems.push({ message: "it is configured, but planned as unknown", path });
  else if (isSingular(nested.nesting)) objectProblems(membersOf(nested), place, problems);
  else if (config.kind === "unknown")
    problems.push({ message: "it is planned as known, though its configuration is not", path });
  else if (nested.nesting !== "set") elementProblems(membersOf(nested), place, problems);
  else if (fewestMembers(planned) > partsOf(config).size || fewestMembers(config) > partsOf(planned).size) {
    problems.push(countProblem(place));
  }
}

/** Members that are partly unknown may turn out to be one. */
function fewestMembers(set: Value): number {
  return set.isWhollyKnown ? partsOf(set).size : 1;
}

function countProblem({ config, planned, path }: Place): Problem {
  return { message: `the plan has ${partsOf(planned).size} where the configuration has ${partsOf(config).size}`, path };
}

function blockProblems({ nesting, block }: NestedBlockSchema, place: Place, problems: Problem[]): void {
  const { config, planned, path } = place;
  if (config.kind === "unknown")
    problems.push({ message: "blocks are planned, though their for_each is not known", path });
  else if (planned.kind === "unknown") problems.push({ message: UNKNOWN_BLOCK, path });
  else if (isSingular(nesting)) objectProblems(block, place, problems);
  else if (planned.kind === "null")
    problems.push({ message: `no blocks must be an empty ${nesting}, but null is planned`, path });
  else if ([...partsOf(planned).values()].some((part) => part.kind === "unknown"))
    problems.push({ message: UNKNOWN_BLOCK, path });
  // Nothing says which member of a set is which, so there the provider is trusted.
  else if (nesting !== "set") elementProblems(block, place, problems);
}

function elementProblems(members: Members, place: Place, problems: Problem[]): void {
  const elements = partsOf(place.planned);
  if (elements.size !== partsOf(place.config).size) {
    problems.push(countProblem(place));
    return;
  }
  for (const [key, planned] of elements) {
    const config = partAt(place.config, key) ?? nullValue();
    const prior = partAt(place.prior, key) ?? nullValue();
    objectProblems(members, { prior, config, planned, path: [...place.path, indexStep(key)] }, problems);
  }
}
