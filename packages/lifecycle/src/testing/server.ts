// A resource type, and a provider for it that behaves until a test tells it otherwise.
import {
  defaultProvider,
  instanceAddress,
  providerAddress,
  type ResourceMode,
  ROOT_MODULE,
  ROOT_PATH,
  resourceName,
} from "@planwalk/addrs";
import type { Provider } from "@planwalk/providers";
import { blockSchema, blockType, type ResourceSchema, withoutWriteOnly } from "@planwalk/schema/internal";
import type { LiveObject } from "@planwalk/states";
import {
  convert,
  dynamicType,
  fromPlain,
  listType,
  listValue,
  mapType,
  nullValue,
  objectOfType,
  type Path,
  stringType,
  stringValue,
  transform,
  unknownValue,
  type Value,
  valueFromJson,
  withMarks,
} from "@planwalk/values/internal";
import type { InstanceEvent } from "../events.ts";
import type { Desired, Subject } from "../index.ts";

const disk = blockSchema({
  attributes: { size: { type: stringType, optional: true }, serial: { type: stringType, computed: true } },
});

export const SCHEMA = {
  version: 1,
  block: blockSchema({
    attributes: {
      id: { type: stringType, computed: true },
      name: { type: stringType, optional: true },
      zone: { type: stringType, optional: true },
      tags: { type: mapType(stringType), optional: true },
      ports: { type: listType(stringType), optional: true },
      extra: { type: dynamicType, optional: true },
      token: { type: stringType, optional: true, sensitive: true },
      password: { type: stringType, optional: true, writeOnly: true },
    },
    blocks: { disk: { nesting: "list", block: disk } },
  }),
  identity: { version: 1, block: blockSchema({ attributes: { arn: { type: stringType, required: true } } }) },
} satisfies ResourceSchema;

export const TYPE = blockType(SCHEMA.block);
export const UNKNOWN = unknownValue(stringType);
export const NO_OBJECT = nullValue(TYPE);
export const bytes = (text: string) => new TextEncoder().encode(text);
export const secret = (data: unknown) => withMarks(fromPlain(data), ["sensitive"]);
export const ephemeral = (data: unknown) => withMarks(fromPlain(data), ["ephemeral"]);
export const failure = (path?: Path) => [{ severity: "error", summary: "Out of stock", detail: "", path }] as const;
export const caution = [{ severity: "warning", summary: "Careful", detail: "" }] as const;

/** An object of the schema's type. What is left out is null, or empty for blocks. */
export function server(attributes: Record<string, unknown> = {}): Value {
  return objectOfType(TYPE, (name, type) => {
    if (name === "disk" && !attributes.disk) return listValue(blockType(disk), []);
    const converted = convert(fromPlain(attributes[name]), type);
    if (!converted.ok) throw new Error(`${name}: ${converted.problem.message}`);
    return converted.value;
  });
}

export function live(attributes: Record<string, unknown> = {}, more: Partial<LiveObject> = {}): LiveObject {
  const value = server({ id: "old", token: withMarks(nullValue(stringType), ["sensitive"]), ...attributes });
  return { value, status: "ready", dependencies: ["acme_network.main"], createBeforeDestroy: false, ...more };
}

export function desire(attributes: Record<string, unknown> = {}, more: Partial<Desired> = {}): Desired {
  return { config: server(attributes), ignoreChanges: [], createBeforeDestroy: false, preventDestroy: false, ...more };
}

/** "tags.0" is `.tags[0]`, and "tags.[a]" is `.tags["a"]`. */
export function path(text: string): Path {
  return text.split(".").map((step) => {
    if (/^\d+$/.test(step)) return { kind: "index", key: fromPlain(Number(step)) };
    return step.startsWith("[")
      ? { kind: "index", key: stringValue(step.slice(1, -1)) }
      : { kind: "attribute", name: step };
  });
}

export function withAttribute(object: Value, name: string, value: unknown): Value {
  const isIt = ([step, ...rest]: Path) => rest.length === 0 && step?.kind === "attribute" && step.name === name;
  return transform(object, (part, at) => (isIt(at) ? fromPlain(value) : part));
}

type Methods = Omit<Provider, "close" | "stop" | "configure" | "validateProviderConfig" | "callFunction">;
type Answer<Name extends keyof Methods> = Awaited<ReturnType<Methods[Name]>>;
type Request<Name extends keyof Methods> = Parameters<Methods[Name]>[0];
type Behaviour = { [Name in keyof Methods]: (request: Request<Name>) => Omit<Answer<Name>, "diagnostics"> };

/** For each method, what to change in the well-behaved answer. */
export type Quirks = {
  [Name in keyof Methods]?: Partial<Answer<Name>> | ((request: Request<Name>) => Partial<Answer<Name>>);
};

const WELL_BEHAVED: Behaviour = {
  validateConfig: () => ({}),
  upgradeState: ({ attributes }) => {
    const decoded = valueFromJson(attributes ?? null, TYPE);
    return { value: decoded.ok ? decoded.value : NO_OBJECT };
  },
  upgradeIdentity: () => ({ identity: fromPlain({ arn: "upgraded" }) }),
  moveState: () => ({ value: server({ id: "moved" }) }),
  read: ({ prior, ...request }) => ({ value: prior, private: request.private, identity: request.identity }),
  plan: ({ prior, proposed, ...request }) => {
    const value = withoutWriteOnly(
      SCHEMA.block,
      prior.kind === "null" ? withAttribute(proposed, "id", UNKNOWN) : proposed,
    );
    return { value, requiresReplace: [path("zone")], private: request.private, identity: request.identity };
  },
  apply: ({ planned }) => ({
    value: transform(planned, (part) => (part.kind === "unknown" ? stringValue("new") : part)),
  }),
  import: ({ type, id }) => ({ objects: [{ type, value: server({ id }) }] }),
  readData: ({ config }) => ({ value: withAttribute(config, "id", "found") }),
  openEphemeral: ({ config }) => ({ value: withAttribute(config, "id", "opened") }),
  renewEphemeral: () => ({}),
  closeEphemeral: () => ({}),
};

/** Each attribute is on a line of its own, after the header. */
const LINES = ["header", ...SCHEMA.block.attributes.keys(), "disk"];
const file = { name: "main.tf", text: LINES.join("\n") };

function rangeOf([step]: Path) {
  const word = step?.kind === "attribute" && LINES.includes(step.name) ? step.name : "header";
  const start = LINES.slice(0, LINES.indexOf(word)).reduce((sum, line) => sum + line.length + 1, 0);
  return { file, start, end: start + word.length };
}

export function setUp(quirks: Quirks = {}, more: Partial<Subject> & { mode?: ResourceMode; name?: string } = {}) {
  const calls: ({ method: string } & Record<string, unknown>)[] = [];
  const events: InstanceEvent[] = [];
  const methods = Object.entries(WELL_BEHAVED).map(([method, behave]) => {
    const answer = async (request: never & object) => {
      const marked = Object.entries(request).find(([, field]) => (field as Value | undefined)?.deepMarks?.length);
      if (marked) throw new Error(`${method} was given marks in ${marked[0]}`);
      calls.push({ method, ...(request as object) });
      const quirk = quirks[method as keyof Quirks];
      return { diagnostics: [], ...behave(request), ...(typeof quirk === "function" ? quirk(request) : quirk) };
    };
    return [method, answer];
  });
  const subject: Subject = {
    address: instanceAddress(
      ROOT_MODULE,
      resourceName(more.mode ?? "managed", "acme_server", more.name ?? "web"),
      undefined,
    ),
    providerAddress: providerAddress(ROOT_PATH, defaultProvider("acme")),
    provider: Object.fromEntries(methods),
    schema: SCHEMA,
    capabilities: { planDestroy: false, moveResourceState: true },
    deferralAllowed: true,
    rangeOf,
    hook: (event) => void events.push(event),
    ...more,
  };
  return { subject, calls, events, methods: () => calls.map(({ method }) => method) };
}
