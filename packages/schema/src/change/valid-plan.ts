import {
  attributeStep,
  identical,
  identicalButForRefinements,
  indexStep,
  nullValue,
  type Problem,
  type Value,
} from "@planwalk/values/internal";
import { memberOf, partAt, partsOf } from "../model/members.ts";
import type { BlockSchema } from "../model/schema.ts";
import { auditor, FINE, type Inside, type Rule } from "./audit.ts";
import { holdsManyObjects, isBlockType, isLeftToProvider, type Key, memberNames, type Role, roleAt } from "./role.ts";

interface Place {
  readonly role: Role;
  readonly prior: Value;
  readonly config: Value;
  readonly planned: Value;
}

/** Where a provider's plan departs from the configuration. It may only fill in what is computed, or keep a prior value. */
export function planProblems(block: BlockSchema, prior: Value, config: Value, planned: Value): Problem[] {
  return audit({ role: { members: block }, prior, config, planned });
}

const mayFillInWhatIsComputed: Rule<Place> = ({ role, config }) => isLeftToProvider(role, config) || undefined;

/** A provider need not hand refinements back. */
const mayFollowConfiguration: Rule<Place> = ({ config, planned }) =>
  identicalButForRefinements(planned, config) || undefined;

/** That is how a provider says that the configured value means the same. */
const mayKeepPriorValue: Rule<Place> = ({ role, prior, config, planned }) =>
  (role.attribute && config.kind !== "null" && prior.kind !== "null" && identical(planned, prior)) || undefined;

const mustNotInventValues: Rule<Place> = ({ role: { attribute }, config, planned }) => {
  if (!attribute || (!attribute.writeOnly && config.kind !== "null")) return undefined;
  if (planned.kind === "null") return FINE;
  return attribute.writeOnly
    ? "a write-only attribute is planned with a value"
    : "a value is planned, though it is neither configured nor computed";
};

/** A sensitive attribute is named as a whole, since even the keys inside it are secret. */
const mustNotChangeValues: Rule<Place> = (place) => {
  const { attribute } = place.role;
  if (!attribute || (attribute.nested && !attribute.sensitive)) return undefined;
  const shown = { ...place.role, attribute: { ...attribute, sensitive: false } };
  if (attribute.nested && audit({ ...place, role: shown }).length === 0) return FINE;
  return `the planned value is ${place.prior.kind === "null" ? "not the configured one" : "neither the configured one nor the prior one"}`;
};

const mustSpellOutBlocks: Rule<Place> = ({ role, config, planned }) => {
  if (!isBlockType(role)) return undefined;
  if (config.kind === "unknown") return "blocks are planned, though their for_each is not known";
  const isMany = holdsManyObjects(role);
  if (isMany && planned.kind === "null")
    return `no blocks must be an empty ${role.nested?.nesting}, but null is planned`;
  const isUnknown = [planned, ...(isMany ? partsOf(planned).values() : [])].some(({ kind }) => kind === "unknown");
  return isUnknown ? "a block is planned as unknown, though only its attributes may be" : undefined;
};

const mustExistIfConfigured: Rule<Place> = ({ role, config, planned }) => {
  if (isBlockType(role) && holdsManyObjects(role)) return undefined;
  if (config.kind === "null") return planned.kind === "null" ? FINE : "it is planned, but not configured";
  return planned.kind === "null" ? "it is configured, but planned as absent" : undefined;
};

const mustBeAsKnownAsConfigured: Rule<Place> = ({ role, config, planned }) => {
  if (role.nested && planned.kind === "unknown") return "it is configured, but planned as unknown";
  const isGuessed = holdsManyObjects(role) && config.kind === "unknown";
  return isGuessed ? "it is planned as known, though its configuration is not" : undefined;
};

/** Nothing says which member of a set is which, so there only the count is checked, and for blocks not even that. */
const mustKeepTheCount: Rule<Place> = ({ role, config, planned }) => {
  if (!holdsManyObjects(role)) return undefined;
  const [wanted, got] = [partsOf(config).size, partsOf(planned).size];
  const complaint = `the plan has ${got} where the configuration has ${wanted}`;
  if (role.nested?.nesting !== "set") return wanted === got ? undefined : complaint;
  // Members that are partly unknown may turn out to be one.
  const canAgree = (planned.isWhollyKnown ? got : 1) <= wanted && (config.isWhollyKnown ? wanted : 1) <= got;
  return isBlockType(role) || canAgree || complaint;
};

const audit = auditor(
  [
    mayFillInWhatIsComputed,
    mayFollowConfiguration,
    mayKeepPriorValue,
    mustNotInventValues,
    mustNotChangeValues,
    mustSpellOutBlocks,
    mustExistIfConfigured,
    mustBeAsKnownAsConfigured,
    mustKeepTheCount,
  ],
  placesIn,
);

/** Most of an object's attributes are the very same null on both sides, and need no look. */
function placesIn({ role, prior, config, planned }: Place): Inside<Place>[] {
  const keys: readonly Key[] = role.members ? memberNames(role.members) : [...partsOf(planned).keys()];
  const at = (value: Value, key: Key) =>
    role.members ? memberOf(value, String(key)) : (partAt(value, key) ?? nullValue());
  return keys
    .filter((key) => at(config, key) !== at(planned, key))
    .map((key) => ({
      step: role.members ? attributeStep(String(key)) : indexStep(key),
      inner: { role: roleAt(role, key), prior: at(prior, key), config: at(config, key), planned: at(planned, key) },
    }));
}
