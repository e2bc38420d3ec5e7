import type { ResourceMode } from "@planwalk/addrs";
import type { ActionRequest, ApplyRequest, Provider, Reply } from "@planwalk/providers/internal";
import { blockType, type ResourceSchema } from "@planwalk/schema/internal";
import { dynamicType, nullValue, type Value, valueToMsgpack } from "@planwalk/values/internal";
import { diagnosticOf, Failure } from "../failure.ts";
import type { Plugin } from "../process/plugin.ts";
import type { Catalog } from "../schema/catalog.ts";
import * as methods from "../wire/methods.ts";
import { dateFrom, pathFrom, privateFrom, ReplyReader, type WireDiagnostics } from "./replies.ts";
import { abilities, encodeBlock, encodeIdentity, encodeMeta, encodeStored } from "./requests.ts";

/** Providers switch features on by this, so it is the release whose behaviour we have. */
const TERRAFORM_VERSION = "1.15.5";

const VALIDATORS = {
  managed: methods.validateManaged,
  data: methods.validateData,
  ephemeral: methods.validateEphemeral,
};

/** Gives a method that replies with `fallback` and a diagnostic where `work` fails. */
function replying<Request, Result, Fallback>(fallback: Fallback, work: (request: Request) => Promise<Result>) {
  return (request: Request): Promise<Result | Reply<Fallback>> =>
    work(request).catch((thrown) => ({ ...fallback, diagnostics: [diagnosticOf(thrown)] }));
}

/** The `Provider` interface, spoken to a running executable. */
export function providerClient(plugin: Plugin, catalog: Catalog): Provider {
  const { provider, providerMeta, functions } = catalog.schema;
  const nothing = { value: nullValue() };

  function schemaOf(mode: ResourceMode, type: string): ResourceSchema {
    const schema = catalog.schema[mode].get(type);
    if (schema) return schema;
    throw new Failure("Unknown resource type", `${plugin.name} has no ${mode} resource named "${type}".`);
  }

  /** Makes a call, and adds the diagnostics of its reply to what `read` takes from it. */
  async function ask<Request, Response extends object, Result extends object>(
    method: methods.Method<Request, Response & { diagnostics?: WireDiagnostics }>,
    request: Request,
    read: (response: Response, reader: ReplyReader) => Result,
  ): Promise<Reply<Result>> {
    catalog.assertSound();
    const response = await plugin.call(method, request);
    const reader = new ReplyReader(plugin.name, response.diagnostics);
    return Object.assign(read(response, reader), { diagnostics: reader.diagnostics });
  }

  function encodeChange(
    request: Omit<ApplyRequest, "planned">,
    next: Value,
    schema: ResourceSchema,
    deferralAllowed = false,
  ) {
    return {
      type: request.type,
      prior: encodeBlock(request.prior, schema.block),
      next: encodeBlock(next, schema.block),
      config: encodeBlock(request.config, schema.block),
      private: request.private,
      meta: encodeMeta(request.meta, providerMeta),
      identity: encodeIdentity(request.identity, schema),
      abilities: abilities(deferralAllowed),
    };
  }

  const verdict = () => ({});

  const stop = replying({}, async () => {
    const { error } = await plugin.call(methods.stop, {});
    if (error) throw new Failure("The provider did not stop", `${plugin.name} says: ${error}`);
    return { diagnostics: [] };
  });

  return {
    validateProviderConfig: replying({}, async ({ config }) =>
      ask(methods.validateProvider, { config: encodeBlock(config, provider) }, verdict),
    ),

    configure: replying({}, async ({ config, deferralAllowed }) => {
      const request = {
        version: TERRAFORM_VERSION,
        config: encodeBlock(config, provider),
        abilities: abilities(deferralAllowed),
      };
      return ask(methods.configure, request, verdict);
    }),

    validateConfig: replying({}, async ({ mode, type, config }) => {
      const request = { type, config: encodeBlock(config, schemaOf(mode, type).block), abilities: abilities(false) };
      return ask(VALIDATORS[mode], request, verdict);
    }),

    upgradeState: replying(nothing, async ({ type, version, attributes, flatAttributes }) => {
      const { block } = schemaOf("managed", type);
      const request = { type, version, stored: encodeStored(attributes, flatAttributes) };
      return ask(methods.upgradeState, request, (reply, reader) => ({
        value: reader.value(reply.value, blockType(block)),
      }));
    }),

    upgradeIdentity: replying({ identity: nullValue() }, async ({ type, version, identity }) => {
      const schema = schemaOf("managed", type);
      return ask(methods.upgradeIdentity, { type, version, stored: encodeStored(identity) }, (reply, reader) => ({
        identity: reader.identity(reply.identity, schema) ?? nullValue(),
      }));
    }),

    moveState: replying(nothing, async ({ attributes, identity, ...rest }) => {
      const schema = schemaOf("managed", rest.type);
      const request = {
        ...rest,
        stored: encodeStored(attributes),
        identity: identity === undefined ? undefined : encodeStored(identity),
      };
      return ask(methods.move, request, (reply, reader) => reader.object(reply, schema));
    }),

    read: replying(nothing, async ({ type, prior, private: kept, identity, meta, deferralAllowed }) => {
      const schema = schemaOf("managed", type);
      const request = {
        type,
        prior: encodeBlock(prior, schema.block),
        private: kept,
        meta: encodeMeta(meta, providerMeta),
        identity: encodeIdentity(identity, schema),
        abilities: abilities(deferralAllowed),
      };
      return ask(methods.read, request, (reply, reader) => ({
        ...reader.object(reply, schema),
        deferred: reader.deferral(reply.deferral),
      }));
    }),

    plan: replying({ ...nothing, requiresReplace: [] }, async (request) => {
      const schema = schemaOf("managed", request.type);
      return ask(
        methods.plan,
        encodeChange(request, request.proposed, schema, request.deferralAllowed),
        (reply, reader) => ({
          ...reader.object(reply, schema),
          requiresReplace: reply.requiresReplace?.map(pathFrom) ?? [],
          legacy: reply.legacy,
          deferred: reader.deferral(reply.deferral),
        }),
      );
    }),

    apply: replying({ value: undefined, isCutShort: true }, async (request) => {
      const schema = schemaOf("managed", request.type);
      return ask(methods.apply, encodeChange(request, request.planned, schema), (reply, reader) => ({
        ...reader.object(reply, schema),
        legacy: reply.legacy,
      }));
    }),

    import: replying({ objects: [] }, async ({ type, id, identity, deferralAllowed }) => {
      const request = {
        type,
        id,
        identity: encodeIdentity(identity, schemaOf("managed", type)),
        abilities: abilities(deferralAllowed),
      };
      return ask(methods.importObjects, request, ({ objects = [], deferral }, reader) => ({
        objects: objects.map(({ type = "", ...object }) => ({
          type,
          ...reader.object(object, schemaOf("managed", type)),
        })),
        deferred: reader.deferral(deferral),
      }));
    }),

    readData: replying(nothing, async ({ type, config, meta, deferralAllowed }) => {
      const { block } = schemaOf("data", type);
      const request = {
        type,
        config: encodeBlock(config, block),
        meta: encodeMeta(meta, providerMeta),
        abilities: abilities(deferralAllowed),
      };
      return ask(methods.readData, request, (reply, reader) => ({
        value: reader.value(reply.value, blockType(block)),
        deferred: reader.deferral(reply.deferral),
      }));
    }),

    openEphemeral: replying(nothing, async ({ type, config, deferralAllowed }) => {
      const { block } = schemaOf("ephemeral", type);
      const request = { type, config: encodeBlock(config, block), abilities: abilities(deferralAllowed) };
      return ask(methods.open, request, (reply, reader) => ({
        value: reader.value(reply.value, blockType(block)),
        private: privateFrom(reply.private),
        renewAt: dateFrom(reply.renewAt),
        deferred: reader.deferral(reply.deferral),
      }));
    }),

    renewEphemeral: replying({}, (request) =>
      ask(methods.renew, request, (reply) => ({
        private: privateFrom(reply.private),
        renewAt: dateFrom(reply.renewAt),
      })),
    ),

    closeEphemeral: replying({}, (request) => ask(methods.close, request, verdict)),

    callFunction: replying({}, async ({ name, arguments: args }) => {
      const schema = functions.get(name);
      if (!schema) throw new Failure("Unknown function", `${plugin.name} has no function named "${name}".`);
      const typeAt = (index: number) => (schema.parameters[index] ?? schema.variadic)?.type ?? dynamicType;
      const encoded = args.map((value, index) => ({ msgpack: valueToMsgpack(value, typeAt(index)) }));
      return ask(methods.callFunction, { name, arguments: encoded }, ({ value, error }, reader) =>
        error
          ? { error: { message: error.message ?? "", argumentIndex: error.argumentIndex } }
          : { value: reader.value(value, schema.returns) },
      );
    }),

    action: replying({}, async ({ step, type, config, onProgress }: ActionRequest) => {
      const schema = catalog.schema.actions?.get(type);
      if (!schema) throw new Failure("Unknown action", `${plugin.name} has no action named "${type}".`);
      const request = { type, config: encodeBlock(config, schema.block) };
      if (step !== "invoke")
        return ask(step === "plan" ? methods.planAction : methods.validateAction, request, verdict);
      const { completed } = await plugin.stream(methods.invokeAction, request, ({ progress, completed }) => {
        if (progress) onProgress?.(progress.message ?? "");
        return !completed;
      });
      return { diagnostics: new ReplyReader(plugin.name, completed?.diagnostics).diagnostics };
    }),

    stop: () => stop(undefined),

    close: () => plugin.close(),
  };
}
