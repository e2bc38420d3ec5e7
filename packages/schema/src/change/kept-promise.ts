import {
  attributeStep,
  conformanceProblems,
  describeProblem,
  dynamicType,
  equals,
  identical,
  indexStep,
  isPrimitiveType,
  type Problem,
  type Value,
} from "@planwalk/values/internal";
import { isPresent, memberOf, partAt, partsOf } from "../model/members.ts";
import type { BlockSchema } from "../model/schema.ts";
import { auditor, FINE, type Inside, type Rule } from "./audit.ts";
import { Matcher } from "./matcher.ts";
import { promisedParts } from "./pairing.ts";
import { holdsManyObjects, isBlockType, isPlain, memberNames, type Role, roleAt } from "./role.ts";

interface Place {
  readonly role: Role;
  readonly planned: Value;
  readonly actual: Value;
  /** The side that has no element here, and for which the other stands in. */
  readonly lacking?: "planned" | "actual";
}

/** Where the result of an apply, or a later plan, breaks what `planned` promised. Only its unknown parts may change. */
export function resultProblems(block: BlockSchema, planned: Value, actual: Value): Problem[] {
  return audit({ role: { members: block }, planned, actual });
}

/** The same for a value without a schema. */
export function valueCompatibilityProblems(planned: Value, actual: Value): Problem[] {
  return audit({ role: {}, planned, actual });
}

const mustKeepElements: Rule<Place> = ({ lacking }) =>
  lacking && (lacking === "actual" ? "a planned element is missing" : "there is an element that was not planned");

const mayStayTheSame: Rule<Place> = ({ planned, actual }) => identical(planned, actual) || undefined;

/** A secret is named as a whole, since even the keys inside it are not to be shown. */
const mustKeepSecrets: Rule<Place> = ({ role: { attribute }, planned, actual }) => {
  if (!attribute || !(attribute.sensitive || planned.deepMarks.length > 0 || actual.deepMarks.length > 0))
    return undefined;
  return valueCompatibilityProblems(planned, actual).length === 0 || "a sensitive value differs from the planned one";
};

/** Unknown blocks stood for a dynamic block, which may have made any number of them. */
const mayMakeUpBlocks: Rule<Place> = ({ role, planned, actual }) =>
  (isBlockType(role) && planned.kind === "unknown") ||
  (holdsManyObjects(role) && !(isPresent(planned) && isPresent(actual))) ||
  undefined;

const mustKeepTheType: Rule<Place> = ({ role, planned, actual }) => {
  if (!isPlain(role)) return undefined;
  if (planned.type === dynamicType) return FINE;
  const [mismatch] = conformanceProblems(actual.type, planned.type);
  return mismatch && `the type changed: ${describeProblem(mismatch)}`;
};

/** An unknown value is certainly unequal only to what its refinements rule out. */
const mustStayWithinRefinements: Rule<Place> = ({ role, planned, actual }) => {
  if (!isPlain(role) || planned.kind !== "unknown") return undefined;
  return equals(planned, actual).kind !== "bool" || "the value lies outside what the plan allowed";
};

const mustNotComeOrGo: Rule<Place> = ({ role, planned, actual }) => {
  if (planned.kind !== "null" && actual.kind !== "null" && !(isPlain(role) && actual.kind === "unknown"))
    return undefined;
  return planned.kind === actual.kind || `the plan had ${stateOf(planned)}, but now there is ${stateOf(actual)}`;
};

const mustKeepKnownValues: Rule<Place> = ({ planned }) =>
  isPresent(planned) && isPrimitiveType(planned.type) ? "the value differs from the planned one" : undefined;

/** Each member needs a counterpart on the other side. Planned members may merge once known, but never multiply. */
const mustKeepSetMembers: Rule<Place> = ({ role, planned, actual }) => {
  if (planned.kind !== "set" || actual.kind !== "set") return undefined;
  const everyMember = new Matcher(actual.items);
  const unexplained = new Matcher(actual.items);
  const lost = planned.items.filter((member) => {
    const pins = promisedParts(member);
    const accepts = (outcome: Value) => audit({ role: roleAt(role, 0), planned: member, actual: outcome }).length === 0;
    let isFound = false;
    while (unexplained.take(pins, accepts)) isFound = true;
    return !isFound && everyMember.find(pins, accepts) === undefined;
  });
  if (lost.length > 0) return `nothing in the set answers to ${lost.length} of its planned members`;
  if (unexplained.remaining > 0) return `nothing in the plan answers to ${unexplained.remaining} of the set's members`;
  const [before, after] = [planned.items.length, actual.items.length];
  return after <= before || `the set grew from ${before} to ${after} members`;
};

const audit = auditor(
  [
    mustKeepElements,
    mayStayTheSame,
    mustKeepSecrets,
    mayMakeUpBlocks,
    mustKeepTheType,
    mustStayWithinRefinements,
    mustNotComeOrGo,
    mustKeepKnownValues,
    mustKeepSetMembers,
  ],
  placesIn,
);

function placesIn({ role, planned, actual }: Place): Inside<Place>[] {
  if (role.members) {
    const changed = memberNames(role.members).filter((name) => memberOf(planned, name) !== memberOf(actual, name));
    return changed.map((name) => {
      const inner = roleAt(role, name);
      // A nested attribute promises what any other value does.
      const asPromised = inner.attribute ? { attribute: inner.attribute } : inner;
      return {
        step: attributeStep(name),
        inner: { role: asPromised, planned: memberOf(planned, name), actual: memberOf(actual, name) },
      };
    });
  }
  return [...new Map([...partsOf(planned), ...partsOf(actual)])].map(([key, either]) => {
    const [before, after] = [partAt(planned, key), partAt(actual, key)];
    const lacking = before ? (after ? undefined : "actual") : "planned";
    const step = planned.kind === "object" ? attributeStep(String(key)) : indexStep(key);
    return { step, inner: { role: roleAt(role, key), planned: before ?? either, actual: after ?? either, lacking } };
  });
}

function stateOf(value: Value): string {
  return value.kind === "null" ? "null" : value.kind === "unknown" ? "an unknown value" : "a value";
}
