import type { BlockSchema } from "@planwalk/schema";
import { isMapping, type Plain, toPlain, type Value } from "@planwalk/values/internal";
import { toValue } from "../define/plain-objects.ts";
import { Rejection } from "../in-process/handlers.ts";
import { attributeOf } from "../in-process/objects.ts";

type Arguments = Readonly<Record<string, Plain>>;

/** Values for computed attributes, or a pure function that works them out from the configured arguments. */
export type MockAnswer = Readonly<Record<string, unknown>> | ((args: Arguments) => unknown);

class StillUnknown extends Error {}

/** Nothing if the function reads an argument that is not known yet: it is asked again at apply. */
export function ask(answer: MockAnswer | undefined, config: Value): { readonly result: unknown } | undefined {
  if (typeof answer !== "function") return { result: answer };
  let hasReadUnknown = false;
  const args = {};
  for (const [name, value] of isMapping(config) ? config.entries : []) {
    const get = () => {
      if (value.isWhollyKnown) return toPlain(value);
      hasReadUnknown = true;
      throw new StillUnknown();
    };
    Object.defineProperty(args, name, { get, enumerable: true });
  }
  try {
    const result = atOnce(answer(args));
    return hasReadUnknown ? undefined : { result };
  } catch (thrown) {
    if (thrown instanceof StillUnknown) return undefined;
    throw thrown;
  }
}

export function atOnce<T>(result: T): T {
  if (!(result instanceof Promise)) return result;
  result.catch(() => {});
  throw new Rejection("Bug in the mock", "A mock's function must give its answer at once, not a promise.");
}

/** The attributes that an answer sets. One that is configured keeps its value, as a real provider's must. */
export function answeredAttributes(block: BlockSchema, config: Value, key: string, result: unknown): [string, Value][] {
  if (typeof (result ?? {}) !== "object") throw new Rejection("Bug in the mock", `That of ${key} must give an object.`);
  return Object.entries(result ?? {}).flatMap(([name, plain]): [string, Value][] => {
    const attribute = block.attributes.get(name);
    if (plain === undefined) return [];
    if (!attribute?.computed) {
      throw new Rejection("Bug in the mock", `That of ${key} sets "${name}", which is not a computed attribute.`);
    }
    const value = toValue(plain, attribute.type, `The "${name}" that the mock of ${key} gives`);
    return attributeOf(config, name).kind === "null" ? [[name, value]] : [];
  });
}
