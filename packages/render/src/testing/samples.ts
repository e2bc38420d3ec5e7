import { defaultProvider, parseInstanceAddress, providerAddress, ROOT_PATH } from "@planwalk/addrs";
import type { Change, Plan } from "@planwalk/plans";
import { blockSchema, emptyValue } from "@planwalk/schema/internal";
import { State } from "@planwalk/states";
import {
  convert,
  dynamicType,
  fromPlain,
  listType,
  mapType,
  nullValue,
  objectValue,
  type Plain,
  setType,
  stringType,
  withMarks,
} from "@planwalk/values/internal";

const text = { type: stringType, optional: true };
const rule = blockSchema({ attributes: { port: text, note: text } });

export const SERVER = blockSchema({
  attributes: {
    id: text,
    size: text,
    token: { ...text, sensitive: true },
    any: { type: dynamicType, optional: true },
    labels: { type: mapType(stringType), optional: true },
    hosts: { type: listType(stringType), optional: true },
    zones: { type: setType(stringType), optional: true },
  },
  blocks: {
    disk: { nesting: "list", block: rule },
    rule: { nesting: "set", block: rule },
    route: { nesting: "map", block: rule },
  },
});

export const secret = (plain: Plain) => withMarks(fromPlain(plain), ["sensitive"]);
export const at = (address: string) => parseInstanceAddress(address).value;

export function server(attributes: Record<string, Plain> = {}) {
  return objectValue(
    [...emptyValue(SERVER).entries].map(([name, empty]) => [
      name,
      name in attributes ? convert(fromPlain(attributes[name]), empty.type).value : empty,
    ]),
  );
}

export function change(action: Change["action"], before?: object, after?: object, rest: Partial<Change> = {}): Change {
  const address = rest.address ?? at("x_server.web");
  const [old, fresh] = [before, after].map((side) => (side ? server(side) : nullValue()));
  const provider = providerAddress(ROOT_PATH, defaultProvider("x"));
  return { address, previousAddress: address, provider, action, before: old, after: fresh, replacePaths: [], ...rest };
}

export function plan(parts: Partial<Plan>): Plan {
  const lists = [
    "changes",
    "deferred",
    "deferredModules",
    "drift",
    "outputs",
    "relevantAttributes",
    "targets",
    "owedReplacements",
  ];
  const empty = Object.fromEntries(lists.map((name) => [name, []]));
  const states = { previousRunState: new State(), priorState: new State() };
  const schemas = () => ({ version: 0, block: SERVER });
  return { mode: "normal", complete: true, errored: false, ...states, schemas, ...empty, ...parts };
}
