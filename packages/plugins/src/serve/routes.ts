import type { ActionRequest, Provider, ProviderDeferral, Reply } from "@planwalk/providers/internal";
import { type BlockSchema, blockType, type ProviderSchema } from "@planwalk/schema/internal";
import {
  describeProblem,
  dynamicType,
  type Path,
  parseJson,
  type Type,
  toPlain,
  type Value,
  valueToMsgpack,
} from "@planwalk/values/internal";
import { DEFERRALS, decodeValue, WARNING, type WireValue } from "../client/replies.ts";
import { encodeBlock } from "../client/requests.ts";
import * as methods from "../wire/methods.ts";
import { schemaReply } from "./schema.ts";

/** Answers the bytes of one call. It throws if they make no sense. */
export type Route = (request: Uint8Array, sendInterim: (message: Uint8Array) => void) => Promise<Uint8Array>;

const ERROR = 1;

function route<Request, Response>(
  method: methods.Method<Request, Response>,
  answer: (request: Request, sendInterim: (message: NoInfer<Response>) => void) => Promise<NoInfer<Response>>,
): [string, Route] {
  const { paths, request, response } = method;
  return [
    paths[6],
    async (bytes, send) =>
      response.encode(await answer(request.decode(bytes), (message) => send(response.encode(message)))),
  ];
}

function valueOfType(wire: WireValue | undefined, type: Type): Value {
  const decoded = decodeValue(wire, type);
  if (!decoded.ok) throw new Error(`a value does not fit the schema: ${describeProblem(decoded.problem)}`);
  return decoded.value;
}

const objectOf = (wire: WireValue | undefined, block: BlockSchema) => valueOfType(wire, blockType(block));

function wirePath(path: Path) {
  const steps = path.map((step) => {
    if (step.kind === "attribute") return { attribute: step.name };
    return step.key.kind === "string" ? { key: step.key.value } : { index: Number(toPlain(step.key)) };
  });
  return { steps };
}

function verdict({ diagnostics, deferred }: Reply<{ readonly deferred?: ProviderDeferral }>) {
  return {
    diagnostics: diagnostics.map(({ severity, summary, detail, path }) => ({
      severity: severity === "warning" ? WARNING : ERROR,
      summary,
      detail,
      path: path && wirePath(path),
    })),
    deferral: deferred && { reason: DEFERRALS.indexOf(deferred) },
  };
}

function objectReply(reply: Reply<{ readonly value: Value; readonly private?: Uint8Array }>, block: BlockSchema) {
  return { ...verdict(reply), value: encodeBlock(reply.value, block), private: reply.private };
}

/** The calls of protocol 6, by path, as calls of a provider in this process. */
export function routesTo(provider: Provider, schema: ProviderSchema): ReadonlyMap<string, Route> {
  const described = schemaReply(schema);

  function blockOf(mode: "managed" | "data", type: string): BlockSchema {
    const found = schema[mode].get(type);
    if (!found) throw new Error(`there is no ${mode} resource named "${type}"`);
    return found.block;
  }

  function changeOf({
    type = "",
    prior,
    next,
    config,
    private: kept,
  }: ReturnType<typeof methods.apply.request.decode>) {
    const block = blockOf("managed", type);
    const request = { type, prior: objectOf(prior, block), config: objectOf(config, block), private: kept };
    return { block, next: objectOf(next, block), request };
  }

  const validating =
    (mode: "managed" | "data") =>
    async ({ type = "", config }: { type?: string; config?: WireValue }) =>
      verdict(await provider.validateConfig({ mode, type, config: objectOf(config, blockOf(mode, type)) }));

  async function act(
    step: ActionRequest["step"],
    { type = "", config }: { type?: string; config?: WireValue },
    onProgress?: ActionRequest["onProgress"],
  ) {
    const found = schema.actions?.get(type);
    if (!found || !provider.action) throw new Error(`there is no action named "${type}"`);
    return verdict(await provider.action({ step, type, config: objectOf(config, found.block), onProgress }));
  }

  return new Map([
    route(methods.validateAction, (request) => act("validate", request)),
    route(methods.planAction, (request) => act("plan", request)),
    route(methods.invokeAction, async (request, send) => ({
      completed: await act("invoke", request, (message) => send({ progress: { message } })),
    })),
    route(methods.getSchema, async () => described),
    route(methods.getIdentitySchemas, async () => ({})),
    route(methods.validateProvider, async ({ config }) =>
      verdict(await provider.validateProviderConfig({ config: objectOf(config, schema.provider) })),
    ),
    route(methods.configure, async ({ config, abilities }) =>
      verdict(
        await provider.configure({ config: objectOf(config, schema.provider), deferralAllowed: !!abilities?.deferral }),
      ),
    ),
    route(methods.validateManaged, validating("managed")),
    route(methods.validateData, validating("data")),
    route(methods.upgradeState, async ({ type = "", version = 0, stored }) => {
      const json = parseJson(new TextDecoder().decode(stored?.json));
      const reply = await provider.upgradeState({ type, version, attributes: json.ok ? json.value : undefined });
      return objectReply(reply, blockOf("managed", type));
    }),
    route(methods.read, async ({ type = "", prior, private: kept, abilities }) => {
      const block = blockOf("managed", type);
      const request = { type, prior: objectOf(prior, block), private: kept, deferralAllowed: !!abilities?.deferral };
      return objectReply(await provider.read(request), block);
    }),
    route(methods.plan, async (wire) => {
      const { block, next, request } = changeOf(wire);
      const reply = await provider.plan({ ...request, proposed: next, deferralAllowed: !!wire.abilities?.deferral });
      return { ...objectReply(reply, block), requiresReplace: reply.requiresReplace.map(wirePath) };
    }),
    route(methods.apply, async (wire) => {
      const { block, next, request } = changeOf(wire);
      const reply = await provider.apply({ ...request, planned: next });
      // After a failure that gave no answer, the object must not be forgotten.
      return objectReply({ ...reply, value: reply.value ?? request.prior }, block);
    }),
    route(methods.importObjects, async ({ type = "", id, abilities }) => {
      const reply = await provider.import({ type, id, deferralAllowed: !!abilities?.deferral });
      const objects = reply.objects.map(({ type, value, private: kept }) => ({
        type,
        value: encodeBlock(value, blockOf("managed", type)),
        private: kept,
      }));
      return { ...verdict(reply), objects };
    }),
    route(methods.readData, async ({ type = "", config, abilities }) => {
      const block = blockOf("data", type);
      const request = { type, config: objectOf(config, block), deferralAllowed: !!abilities?.deferral };
      return objectReply(await provider.readData(request), block);
    }),
    route(methods.callFunction, async ({ name = "", arguments: args = [] }) => {
      const called = schema.functions.get(name);
      const typeAt = (index: number) => (called?.parameters[index] ?? called?.variadic)?.type ?? dynamicType;
      const values = args.map((wire, index) => valueOfType(wire, typeAt(index)));
      const { value, error } = await provider.callFunction({ name, arguments: values });
      return { error, value: called && value && { msgpack: valueToMsgpack(value, called.returns) } };
    }),
    route(methods.stop, async () => ({ error: (await provider.stop()).diagnostics[0]?.detail })),
  ]);
}
