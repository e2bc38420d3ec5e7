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
  return [...objectProblems(block, { prior, config, planned, path: [] })];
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

function* objectProblems(members: Members, place: Place): Generator<Problem> {
  const problem = existenceProblem(place);
  if (problem) yield problem;
  if (problem || place.planned.kind === "null") return;
  const changed = (name: string): Place | undefined => {
    const config = memberOf(place.config, name);
    const planned = memberOf(place.planned, name);
    if (isAsConfigured(config, planned)) return undefined;
    return { prior: memberOf(place.prior, name), config, planned, path: [...place.path, attributeStep(name)] };
  };
  for (const [name, attribute] of members.attributes) {
    if (attribute.computed && memberOf(place.config, name).kind === "null") continue;
    const member = changed(name);
    if (member) yield* attributeProblems(attribute, member);
  }
  for (const [name, nested] of members.blocks ?? []) {
    const member = changed(name);
    if (member) yield* blockProblems(nested, member);
  }
}

function* attributeProblems(attribute: AttributeSchema, place: Place): Generator<Problem> {
  const { prior, config, planned, path } = place;
  // To keep the prior value is how a provider says that the configured one means the same.
  if (config.kind !== "null" && prior.kind !== "null" && identical(planned, prior)) return;
  if (attribute.writeOnly) {
    if (planned.kind !== "null") yield { message: "a write-only attribute is planned with a value", path };
  } else if (config.kind === "null") {
    if (planned.kind !== "null")
      yield { message: "a value is planned, though it is neither configured nor computed", path };
  } else if (attribute.nested && !attribute.sensitive) {
    yield* nestedAttributeProblems(attribute.nested, place);
  } else if (!attribute.nested || !nestedAttributeProblems(attribute.nested, place).next().done) {
    const allowed = prior.kind === "null" ? "not the configured one" : "neither the configured one nor the prior one";
    yield { message: `the planned value is ${allowed}`, path };
  }
}

function* nestedAttributeProblems(nested: Nested, place: Place): Generator<Problem> {
  const { config, planned, path } = place;
  const problem = existenceProblem(place);
  if (problem) yield problem;
  else if (planned.kind === "unknown") yield { message: "it is configured, but planned as unknown", path };
  else if (isSingular(nested.nesting)) yield* objectProblems(membersOf(nested), place);
  else if (config.kind === "unknown")
    yield { message: "it is planned as known, though its configuration is not", path };
  else if (nested.nesting !== "set") yield* elementProblems(membersOf(nested), place);
  else if (fewestMembers(planned) > partsOf(config).size || fewestMembers(config) > partsOf(planned).size) {
    yield countProblem(place);
  }
}

/** Members that are partly unknown may turn out to be one. */
function fewestMembers(set: Value): number {
  return set.isWhollyKnown ? partsOf(set).size : 1;
}

function countProblem({ config, planned, path }: Place): Problem {
  return { message: `the plan has ${partsOf(planned).size} where the configuration has ${partsOf(config).size}`, path };
}

function* blockProblems({ nesting, block }: NestedBlockSchema, place: Place): Generator<Problem> {
  const { config, planned, path } = place;
  if (config.kind === "unknown") yield { message: "blocks are planned, though their for_each is not known", path };
  else if (planned.kind === "unknown") yield { message: UNKNOWN_BLOCK, path };
  else if (isSingular(nesting)) yield* objectProblems(block, place);
  else if (planned.kind === "null")
    yield { message: `no blocks must be an empty ${nesting}, but null is planned`, path };
  else if ([...partsOf(planned).values()].some((part) => part.kind === "unknown"))
    yield { message: UNKNOWN_BLOCK, path };
  // Nothing says which member of a set is which, so there the provider is trusted.
  else if (nesting !== "set") yield* elementProblems(block, place);
}

function* elementProblems(members: Members, place: Place): Generator<Problem> {
  const elements = partsOf(place.planned);
  if (elements.size !== partsOf(place.config).size) {
    yield countProblem(place);
    return;
  }
  for (const [key, planned] of elements) {
    const config = partAt(place.config, key) ?? nullValue();
    const prior = partAt(place.prior, key) ?? nullValue();
    yield* objectProblems(members, { prior, config, planned, path: [...place.path, indexStep(key)] });
  }
}
