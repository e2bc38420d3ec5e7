import { type FunctionSchema, type ResourceSchema, withoutWriteOnly } from "@planwalk/schema/internal";
import { hashOf, identical, objectValue, stringValue, tupleValue, type Value } from "@planwalk/values/internal";
import { toValue } from "../define/plain-objects.ts";
import type { DataHandler, FunctionHandler, ResourceHandler, Session } from "../in-process/handlers.ts";
import { withAttributes } from "../in-process/objects.ts";
import { answeredAttributes, ask, type MockAnswer } from "./answer.ts";
import { withComputedUnknown, withMadeUpValues } from "./computed.ts";

function tagOf(key: string, config: Value): string {
  return (hashOf(tupleValue([stringValue(key), config])) >>> 0).toString(16).padStart(8, "0");
}

const tagUses = new WeakMap<Session, Map<string, number>>();

/** The instances of a `count` are often configured alike, and must still get different ids. */
function distinct(tag: string, session: Session): string {
  const uses = tagUses.get(session) ?? new Map<string, number>();
  const count = (uses.get(tag) ?? 0) + 1;
  tagUses.set(session, uses.set(tag, count));
  return count === 1 ? tag : `${tag}-${count}`;
}

/** A saved schema does not say what forces a replacement, so every change is an update. */
export function mockedResource(schema: ResourceSchema, key: string, answer: MockAnswer | undefined): ResourceHandler {
  const { block } = schema;
  return {
    schema,
    plan({ prior, proposed, config }) {
      const wanted = withoutWriteOnly(block, proposed);
      if (identical(wanted, prior)) return { value: prior, requiresReplace: [] };
      const asked = ask(answer, config);
      // Until the function has run, any computed attribute may be one that it changes.
      const open = withComputedUnknown(block, asked ? wanted : withoutWriteOnly(block, config));
      return {
        value: withAttributes(open, answeredAttributes(block, config, key, asked?.result)),
        requiresReplace: [],
      };
    },
    // The engine plans again just before it applies, so every answer is in the planned value by now.
    apply: ({ planned, config }, session) =>
      planned.isWhollyKnown
        ? planned
        : withMadeUpValues(planned, distinct(tagOf(key, withoutWriteOnly(block, config)), session)),
  };
}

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
