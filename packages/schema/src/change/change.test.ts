import * as V from "@planwalk/values/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as S from "../internal.ts";
import { FIREWALL, OPTIONAL, objectOf, RULE } from "../testing/samples.ts";
import { valueCompatibilityProblems } from "./kept-promise.ts";
import { Matcher } from "./matcher.ts";
import { configuredParts, couldStemFrom, promisedParts } from "./pairing.ts";

const SEEDED = { seed: 7, numRuns: 200 };
const UNKNOWN = V.unknownValue(V.stringType);
const firewall = (data: unknown) => objectOf(FIREWALL, data);
const places = (problems: V.Problem[]) => problems.map(({ path }) => V.formatPath(path));
const plain = (value: V.Value, name: string) => V.toPlain(V.valueAt(value, [V.attributeStep(name)]) ?? V.nullValue());

const few = <T>(each: fc.Arbitrary<T>) => fc.array(each, { maxLength: 3 });
const keyed = <T>(each: fc.Arbitrary<T>) => fc.dictionary(fc.constantFrom("a", "b"), each);
const KNOWN = fc.constantFrom("x", "y", null);
const PARTLY_KNOWN = fc.oneof(KNOWN, KNOWN, fc.constant(UNKNOWN));

function rules(text: fc.Arbitrary<unknown>, id: fc.Arbitrary<unknown>) {
  return fc.record({ id, port: fc.constantFrom(1, 2, null), zone: text, match: few(fc.record({ path: text, id })) });
}

function firewalls(text: fc.Arbitrary<unknown>, id: fc.Arbitrary<unknown>) {
  const rule = rules(text, id);
  const attributes = {
    owner: fc.option(fc.record({ email: text, id })),
    peers: fc.option(few(fc.record({ host: text, id }))),
    zones: fc.option(keyed(fc.record({ cidr: text, id }))),
  };
  const blocks = { fallback: fc.option(rule), limits: rule, step: few(rule), rule: few(rule), named: keyed(rule) };
  return fc.record({ id, name: text, ...attributes, ...blocks }).map(firewall);
}

const configs = firewalls(PARTLY_KNOWN, fc.constant(null));
const priors = fc.option(firewalls(KNOWN, KNOWN), { nil: firewall(null) });

test("a proposed value is a valid plan", () => {
  const isValid = (prior: V.Value, config: V.Value) => {
    const proposed = S.proposedValue(FIREWALL, prior, config);
    expect(proposed.type).toBe(S.blockType(FIREWALL));
    expect(S.planProblems(FIREWALL, prior, config, proposed)).toEqual([]);
  };
  fc.assert(fc.property(priors, configs, isValid), SEEDED);
});

test("filling in a plan's unknowns keeps its promise", () => {
  const keeps = (planned: V.Value) => {
    const actual = V.transform(planned, (part) => (part.kind === "unknown" ? V.stringValue("x") : part));
    expect(S.resultProblems(FIREWALL, planned, actual)).toEqual([]);
    expect(S.valueCompatibilityProblems(planned, actual)).toEqual([]);
  };
  fc.assert(fc.property(firewalls(PARTLY_KNOWN, PARTLY_KNOWN), keeps), SEEDED);
});

test("the index finds the member that trying every one would", () => {
  const members = fc.array(
    rules(KNOWN, KNOWN).map((data) => objectOf(RULE, data)),
    { minLength: 30, maxLength: 40 },
  );
  const wanted = rules(PARTLY_KNOWN, fc.constantFrom(null, UNKNOWN)).map((data) => objectOf(RULE, data));
  const agrees = (all: V.Value[], one: V.Value) => {
    const stems = (member: V.Value) => couldStemFrom({ members: RULE }, member, one);
    const fulfils = (member: V.Value) => valueCompatibilityProblems(one, member).length === 0;
    expect(new Matcher(all).find(configuredParts({ members: RULE }, one), stems) ?? -1).toBe(all.findIndex(stems));
    expect(new Matcher(all).find(promisedParts(one), fulfils) ?? -1).toBe(all.findIndex(fulfils));
  };
  fc.assert(fc.property(members, wanted, agrees), SEEDED);
});

test("pairing a large set takes one comparison for each member, even if they differ only in inner blocks", () => {
  const rule = (index: number, id: string | null) => objectOf(RULE, { id, match: [{ path: `/${index}` }] });
  const matcher = new Matcher(Array.from({ length: 2000 }, (_, index) => rule(index, "id")));
  let comparisons = 0;
  for (let index = 1999; index >= 0; index--) {
    const config = rule(index, null);
    matcher.take(
      configuredParts({ members: RULE }, config),
      (member) => ++comparisons > 0 && couldStemFrom({ members: RULE }, member, config),
    );
  }
  expect([matcher.remaining, comparisons]).toEqual([0, 2000]);
});

test("computed values carry over by position in a list, and by content in a set", () => {
  const before = [
    { port: 1, id: "one" },
    { port: 2, id: "two" },
  ];
  const after = [{ port: 2 }, { port: 3 }];
  const proposed = S.proposedValue(
    FIREWALL,
    firewall({ step: before, rule: before }),
    firewall({ step: after, rule: after }),
  );
  expect(plain(proposed, "step")).toMatchObject([
    { port: 2, id: "one" },
    { port: 3, id: "two" },
  ]);
  expect(plain(proposed, "rule")).toMatchObject([
    { port: 2, id: "two" },
    { port: 3, id: null },
  ]);
});

test("a computed object goes when its prior value must have been configured", () => {
  const ownerAfter = (owner: unknown) => plain(S.proposedValue(FIREWALL, firewall({ owner }), firewall({})), "owner");
  expect(ownerAfter({ id: "1" })).toEqual({ email: null, id: "1" });
  expect(ownerAfter({ id: "1", email: "e" })).toBeNull();
});

test("a data source that is read later has unknown computed attributes", () => {
  const planned = S.plannedDataValue(RULE, objectOf(RULE, { zone: "a", match: [{}] }));
  expect(V.identical(planned, objectOf(RULE, { id: UNKNOWN, zone: "a", match: [{ id: UNKNOWN }] }))).toBe(true);
});

test.each<[string, unknown, unknown, string[]]>([
  ["another value", { name: "a" }, { name: "b" }, [".name"]],
  ["the prior value", { name: "a" }, { name: "prior" }, []],
  ["an unconfigured value", {}, { name: "prior" }, [".name"]],
  ["a dropped refinement", { name: V.unknownValue(V.stringType, { notNull: true }) }, { name: UNKNOWN }, []],
  ["an added block", {}, { step: [{}], fallback: {} }, [".fallback", ".step"]],
  ["null or unknown blocks", {}, { step: null, rule: V.unknownValue() }, [".step", ".rule"]],
  ["a change in a block", { named: { a: { port: 1 } } }, { named: { a: { port: 2 } } }, ['.named["a"].port']],
  ["a larger nested set", { peers: [{ host: "a" }] }, { peers: [{ host: "a" }, { host: "b" }] }, [".peers"]],
])("a plan with %s", (_, config, planned, expected) => {
  expect(places(S.planProblems(FIREWALL, firewall({ name: "prior" }), firewall(config), firewall(planned)))).toEqual(
    expected,
  );
});

test("a write-only attribute is planned as null", () => {
  const block = S.blockSchema({ attributes: { key: { ...OPTIONAL, writeOnly: true } } });
  const problems = (key: unknown) =>
    S.planProblems(block, objectOf(block, null), objectOf(block, { key: "k" }), objectOf(block, { key }));
  expect([places(problems(null)), places(problems("other"))]).toEqual([[], [".key"]]);
});

test.each<[string, unknown, unknown, string[]]>([
  ["another value", { name: "a" }, { name: "b" }, [".name"]],
  ["a broken refinement", { id: V.unknownValue(V.stringType, { prefix: "i-" }) }, { id: "v-1" }, [".id"]],
  ["no object", {}, null, [""]],
  ["a lost block", { step: [{}, {}] }, { step: [{}] }, [".step[1]"]],
  ["a changed member", { rule: [{ port: 1, id: UNKNOWN }] }, { rule: [{ port: 2, id: "a" }] }, [".rule"]],
  ["a split member", { rule: [{ id: UNKNOWN }] }, { rule: [{ id: "a" }, { id: "b" }] }, [".rule"]],
  ["blocks for an unknown", { rule: V.unknownValue() }, { rule: [{}] }, []],
])("a result with %s", (_, planned, actual, expected) => {
  expect(places(S.resultProblems(FIREWALL, firewall(planned), firewall(actual)))).toEqual(expected);
});

test("the keys of a sensitive map stay out of problems", () => {
  const block = S.blockSchema({ attributes: { env: { type: V.mapType(V.stringType), sensitive: true } } });
  expect(places(S.resultProblems(block, objectOf(block, { env: {} }), objectOf(block, { env: { key: "" } })))).toEqual([
    ".env",
  ]);
});

test("the legacy SDK's null blocks become none, and its unknown blocks one of unknowns", () => {
  const normal = S.normalizeLegacyValue(FIREWALL, firewall({ rule: null, step: V.unknownValue() }));
  const stub = { id: UNKNOWN, port: V.unknownValue(), zone: UNKNOWN, match: [{ path: UNKNOWN, id: UNKNOWN }] };
  expect(V.identical(normal, firewall({ step: [stub] }))).toBe(true);
});
