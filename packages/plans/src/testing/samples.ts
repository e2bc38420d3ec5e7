import { BUILTIN_PROVIDER, parseInstanceAddress, providerAddress, ROOT_PATH } from "@planwalk/addrs";
import { blockSchema } from "@planwalk/schema";
import { State, storeObject } from "@planwalk/states";
import { dynamicType, fromPlain, nullValue, type Plain, stringType, withMarks } from "@planwalk/values";
import type { Action } from "../change.ts";
import type { Change, Plan } from "../index.ts";
import { unwrap } from "../saved/reader.ts";

export { unwrap };

const BUILTIN = providerAddress(ROOT_PATH, BUILTIN_PROVIDER);
const ANY = { type: dynamicType, optional: true };
const DATA_SCHEMA = {
  version: 0,
  block: blockSchema({ attributes: { id: { type: stringType }, input: ANY, output: ANY, triggers_replace: ANY } }),
};

export const at = (text: string) => unwrap(parseInstanceAddress(text));

export const secret = (plain: Plain) => withMarks(fromPlain(plain), ["sensitive"]);

/** An object of `terraform_data`. */
export function data(attributes: Record<string, Plain> = {}) {
  const none = nullValue(dynamicType);
  return fromPlain({ id: nullValue(stringType), input: none, output: none, triggers_replace: none, ...attributes });
}

export function change(address: string, action: Action, fields: Partial<Change> = {}): Change {
  return {
    address: at(address),
    previousAddress: at(address),
    provider: BUILTIN,
    action,
    before: action === "create" || action === "read" ? nullValue() : data({ id: "i" }),
    after: action === "delete" || action === "forget" ? nullValue() : data({ id: "i" }),
    replacePaths: [],
    ...fields,
  };
}

export function plan(fields: Partial<Plan> = {}): Plan {
  return {
    mode: "normal",
    timestamp: new Date("2030-01-02T03:04:05.678Z"),
    complete: true,
    errored: false,
    applyable: true,
    changes: [],
    deferred: [],
    deferredModules: [],
    drift: [],
    outputs: [],
    checks: [],
    relevantAttributes: [],
    variables: new Map(),
    applyTimeVariables: [],
    owedReplacements: [],
    fileDigests: new Map(),
    targets: [],
    replace: [],
    previousRunState: new State(),
    priorState: new State(),
    schemas: () => DATA_SCHEMA,
    ...fields,
  };
}

export const MAIN = {
  name: "main.tf",
  text: 'resource "terraform_data" "a" {\n  for_each = terraform_data.zones.output\n}\n',
};

export const ZONES_UNKNOWN = {
  kind: "for_each",
  subject: "terraform_data.a",
  range: { file: MAIN, start: 45, end: 72 },
  unknowns: ["terraform_data.zones.output"],
} as const;

export function sampleState(): State {
  const state = new State();
  const value = data({ id: "i", input: [secret("s"), 12345678901234567890123n] });
  const object = storeObject({ value, status: "tainted", dependencies: [], createBeforeDestroy: true }, DATA_SCHEMA);
  state.setObject(at("terraform_data.c"), BUILTIN, object);
  state.outputs.set("o", { value: fromPlain(1), sensitive: false });
  const objects = [{ address: "check.c", status: "fail", failureMessages: ["Too few."] }] as const;
  state.checkResults = [{ kind: "check", configAddress: "check.c", status: "fail", objects }];
  return state;
}
