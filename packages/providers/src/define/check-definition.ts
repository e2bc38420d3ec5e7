import { didYouMean } from "@planwalk/diagnostics/internal";

// JavaScript checks nothing, and a misspelled `sensitive` or `delete` would be obeyed by no one.

const ATTRIBUTE = [
  "type",
  "required",
  "optional",
  "computed",
  "default",
  "replace",
  "volatile",
  "sensitive",
  "writeOnly",
  "description",
];
const CALLS = ["create", "read", "update", "delete", "import", "call", "invoke"];

const KINDS = {
  resources: { needs: ["schema", "create"], takes: ["read", "update", "delete", "import"] },
  dataSources: { needs: ["schema", "read"], takes: [] },
  actions: { needs: ["schema", "invoke"], takes: [] },
  functions: { needs: ["parameters", "returns", "call"], takes: ["summary"] },
};

function refuse(fault: string): never {
  throw new TypeError(`defineProvider(): ${fault}`);
}

function recordAt(where: string, given: unknown): Readonly<Record<string, unknown>> {
  return typeof given === "object" && given !== null && !Array.isArray(given)
    ? Object(given)
    : refuse(`${where} must be an object.`);
}

function checkNames(where: string, given: object, known: readonly string[]): void {
  const stray = Object.keys(given).find((name) => !known.includes(name));
  if (stray !== undefined) refuse(`${where} has no setting "${stray}".${didYouMean(stray, known)}`);
}

function checkSchema(where: string, schema: unknown): void {
  for (const [name, given] of Object.entries(recordAt(where, schema))) {
    const place = `${where}.${name}`;
    const member = recordAt(place, given);
    checkNames(place, member, "nesting" in member ? ["nesting", "schema", "replace"] : ATTRIBUTE);
    if (!("nesting" in member)) continue;
    if (!["single", "list", "set"].includes(String(member.nesting)))
      refuse(`${place}.nesting must be "single", "list" or "set".`);
    checkSchema(`${place}.schema`, member.schema);
  }
}

export function checkDefinition(given: unknown): void {
  const definition = recordAt("definition", given);
  checkNames("definition", definition, ["config", ...Object.keys(KINDS)]);
  checkSchema("config", definition.config ?? {});
  for (const [kind, { needs, takes }] of Object.entries(KINDS)) {
    for (const [name, each] of Object.entries(recordAt(kind, definition[kind] ?? {}))) {
      const where = `${kind}.${name}`;
      const item = recordAt(where, each);
      // An instance of a class may have fields of its own.
      if (Object.getPrototypeOf(item) === Object.prototype) checkNames(where, item, [...needs, ...takes]);
      for (const need of needs) if (item[need] === undefined) refuse(`${where}.${need} is missing.`);
      for (const call of CALLS)
        if (item[call] !== undefined && typeof item[call] !== "function")
          refuse(`${where}.${call} must be a function.`);
      if (needs.includes("schema")) checkSchema(`${where}.schema`, item.schema);
    }
  }
}
