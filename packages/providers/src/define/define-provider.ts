import { blockType, emptyValue } from "@planwalk/schema/internal";
import { nullValue, toPlain, type Value } from "@planwalk/values";
import { inProcessProvider } from "../in-process/factory.ts";
import type { ActionHandler, DataHandler, FunctionHandler, ResourceHandler, Running } from "../in-process/handlers.ts";
import { attributeOf, withAttributes } from "../in-process/objects.ts";
import type { ProviderFactory } from "../provider.ts";
import { checkDefinition } from "./check-definition.ts";
import type { ProviderDefinition, SchemaSpec, TypeSpec } from "./definition.ts";
import { contextOf, type PlainObject, toPlainObject, toValue, withAnswer } from "./plain-objects.ts";
import { defaultsFor, planner } from "./planning.ts";
import { blockOf, typeOf } from "./schema-spec.ts";

type Context = ReturnType<typeof contextOf>;
type MakeContext = (running: Running) => Context;

// The definitions as the code here sees them, once the compiler has held their author to the schema.
interface Resource {
  readonly schema: SchemaSpec;
  create(planned: PlainObject, context: Context): unknown;
  read?(prior: PlainObject, context: Context): unknown;
  update?(planned: PlainObject, prior: PlainObject, context: Context): unknown;
  delete?(prior: PlainObject, context: Context): unknown;
  import?(id: string, context: Context): unknown;
}

interface DataSource {
  readonly schema: SchemaSpec;
  read(config: PlainObject, context: Context): unknown;
}

interface Action {
  readonly schema: SchemaSpec;
  invoke(config: PlainObject, context: Context & { progress(message: string): void }): unknown;
}

interface PureFunction {
  readonly parameters: Readonly<Record<string, TypeSpec>>;
  readonly returns: TypeSpec;
  readonly summary?: string;
  call(args: PlainObject): unknown;
}

/** A provider that runs in this process. The types of its functions' arguments follow from its schemas. */
export function defineProvider<
  const Config,
  const Resources,
  const DataSources,
  const Functions,
  const Actions = unknown,
>(definition: ProviderDefinition<Config, Resources, DataSources, Functions, Actions>): ProviderFactory {
  checkDefinition(definition);
  const spec: SchemaSpec = definition.config ?? {};
  const block = blockOf(spec, "config");
  const defaults = defaultsFor(spec, block);
  const context: MakeContext = ({ config, signal }) =>
    contextOf({ config: config?.isWhollyKnown ? withAttributes(config, defaults(config)) : config, signal });

  return inProcessProvider({
    config: block,
    resources: handlers<Resource, ResourceHandler>(definition.resources, (item, type) => resource(item, type, context)),
    dataSources: handlers<DataSource, DataHandler>(definition.dataSources, (item, type) => data(item, type, context)),
    actions: handlers<Action, ActionHandler>(definition.actions, (item, type) => action(item, type, context)),
    functions: handlers(definition.functions, pureFunction),
  });
}

function handlers<Item, Handler>(items: object | undefined, make: (item: Item, name: string) => Handler) {
  return new Map(Object.entries(items ?? {}).map(([name, item]) => [name, make(item, name)]));
}

function resource(definition: Resource, type: string, context: MakeContext): ResourceHandler {
  const block = blockOf(definition.schema, type);
  const gone = nullValue(blockType(block));
  const writeOnly = [...block.attributes].flatMap(([name, attribute]) => (attribute.writeOnly ? [name] : []));

  const read: ResourceHandler["read"] = async (prior, running) => {
    const given = toPlainObject(prior);
    const answer = await definition.read?.(given, context(running));
    return answer === null ? gone : withAnswer(block, prior, given, answer);
  };

  const importObject: ResourceHandler["import"] = async ({ id = "" }, running) =>
    withAnswer(block, emptyValue(block), {}, await definition.import?.(id, context(running)));

  return {
    schema: { version: 0, block },
    read: definition.read && read,
    import: definition.import && importObject,
    plan: planner(definition.schema, block, definition.update !== undefined),
    async apply({ prior, planned, config }, running) {
      if (planned.kind === "null") {
        await definition.delete?.(toPlainObject(prior), context(running));
        return gone;
      }
      const secrets = writeOnly.map((name): [string, Value] => [name, attributeOf(config, name)]);
      const given = toPlainObject(withAttributes(planned, secrets));
      const answer =
        prior.kind === "null"
          ? await definition.create(given, context(running))
          : await definition.update?.(given, toPlainObject(prior), context(running));
      return withAnswer(block, planned, given, answer);
    },
  };
}

function data(definition: DataSource, type: string, context: MakeContext): DataHandler {
  const block = blockOf(definition.schema, type);
  const defaults = defaultsFor(definition.schema, block);
  return {
    schema: { version: 0, block },
    async read(config, running) {
      const object = withAttributes(config, defaults(config));
      const given = toPlainObject(object);
      return withAnswer(block, object, given, await definition.read(given, context(running)));
    },
  };
}

function action(definition: Action, type: string, context: MakeContext): ActionHandler {
  const block = blockOf(definition.schema, type);
  const defaults = defaultsFor(definition.schema, block);
  return {
    schema: { version: 0, block },
    invoke: (config, running, progress) =>
      definition.invoke(toPlainObject(withAttributes(config, defaults(config))), { ...context(running), progress }),
  };
}

function pureFunction(definition: PureFunction, name: string): FunctionHandler {
  const parameters = Object.entries(definition.parameters).map(([parameter, type]) => ({
    name: parameter,
    type: typeOf(type, `${name}(${parameter})`),
  }));
  const returns = typeOf(definition.returns, `The result of ${name}`);
  return {
    schema: { parameters, returns, summary: definition.summary },
    async call(args) {
      const named = parameters.map((parameter, index) => [parameter.name, toPlain(args[index] ?? nullValue())]);
      return toValue(await definition.call(Object.fromEntries(named)), returns, "The result");
    },
  };
}
