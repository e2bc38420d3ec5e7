import { type FunctionSchema, type ResourceSchema, withoutWriteOnly } from "@planwalk/schema/internal";
import {
  attributeStep,
  hashOf,
  identical,
  nullValue,
  objectValue,
  type Plain,
  stringValue,
  toPlain,
  tupleValue,
  unknownAsNull,
  type Value,
} from "@planwalk/values/internal";
import { toValue, withAnswer } from "../define/plain-objects.ts";
import {
  type DataHandler,
  type FunctionHandler,
  Rejection,
  type ResourceHandler,
  type Running,
} from "../in-process/handlers.ts";
import { attributeOf, withAttributes } from "../in-process/objects.ts";
import { answeredAttributes, ask, atOnce, type MockAnswer } from "./answer.ts";
import type { MockBehaviour } from "./behaviour.ts";
import { withComputedUnknown, withMadeUpValues } from "./computed.ts";

function tagOf(key: string, config: Value): string {
  return (hashOf(tupleValue([stringValue(key), config])) >>> 0).toString(16).padStart(8, "0");
}

const tagUses = new WeakMap<Running, Map<string, number>>();

/** The instances of a `count` are often configured alike, and must still get different ids. */
function distinct(tag: string, running: Running): string {
  const uses = tagUses.get(running) ?? new Map<string, number>();
  const count = (uses.get(tag) ?? 0) + 1;
  tagUses.set(running, uses.set(tag, count));
  return count === 1 ? tag : `${tag}-${count}`;
}

export function mockedResource(schema: ResourceSchema, key: string, behaviour: MockBehaviour): ResourceHandler {
  const { block } = schema;
  const { computed, replace = [], fail, drift } = behaviour;

  function failIfTold(call: "create" | "read" | "update" | "delete", object: Value): void {
    const message = atOnce(fail?.(call, plainArguments(object)));
    if (message) throw new Rejection("The mock failed", String(message));
  }

  const read: ResourceHandler["read"] = (prior) => {
    failIfTold("read", prior);
    const given = plainArguments(prior);
    const found = atOnce(drift?.(given));
    return found === null ? nullValue(prior.type) : withAnswer(block, prior, given, found);
  };

  return {
    schema,
    read: fail || drift ? read : undefined,
    plan({ prior, proposed, config }) {
      const wanted = withoutWriteOnly(block, proposed);
      if (identical(wanted, prior)) return { value: prior, requiresReplace: [] };
      const asked = ask(computed, config);
      // Until the function has run, any computed attribute may be one that it changes.
      const open = withComputedUnknown(block, asked ? wanted : withoutWriteOnly(block, config));
      const differs = (name: string) => !identical(attributeOf(prior, name), attributeOf(wanted, name));
      return {
        value: withAttributes(open, answeredAttributes(block, config, key, asked?.result)),
        requiresReplace: prior.kind === "null" ? [] : replace.filter(differs).map((name) => [attributeStep(name)]),
      };
    },
    apply({ prior, planned, config }, running) {
      if (planned.kind === "null") failIfTold("delete", prior);
      else failIfTold(prior.kind === "null" ? "create" : "update", planned);
      // The engine plans again just before it applies, so every answer is in the planned value by now.
      if (planned.isWhollyKnown) return planned;
      return withMadeUpValues(planned, distinct(tagOf(key, withoutWriteOnly(block, config)), running));
    },
  };
}

const plainArguments = (object: Value) => toPlain(unknownAsNull(object)) as Readonly<Record<string, Plain>>;

/** For a data source or an ephemeral resource, whose result can have no unknown. */
export function mockedReading(schema: ResourceSchema, key: string, answer: MockAnswer | undefined): DataHandler {
  return {
    schema,
    read(config) {
      const answered = answeredAttributes(schema.block, config, key, ask(answer, config)?.result);
      return withMadeUpValues(withAttributes(withComputedUnknown(schema.block, config), answered), tagOf(key, config));
    },
  };
}

export function mockedFunction(schema: FunctionSchema, key: string, answer: MockAnswer | undefined): FunctionHandler {
  const { parameters, variadic, returns } = schema;
  return {
    schema,
    call(args) {
      if (!answer) throw new Error(`it has no mock: give mockProvider one under "${key}"`);
      const named = args.slice(0, parameters.length).map((arg, index) => [parameters[index]?.name ?? "", arg] as const);
      const rest = variadic ? [[variadic.name, tupleValue(args.slice(parameters.length))] as const] : [];
      return toValue(ask(answer, objectValue([...named, ...rest]))?.result, returns, `The result of ${key}`);
    },
  };
}
