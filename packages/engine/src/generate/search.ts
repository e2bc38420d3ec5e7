import type { BlockSchema } from "@planwalk/schema";
import { identical, type Value } from "@planwalk/values";
import { type Argument, argumentsIn, type Choice, type Choices, configFor, isBlock, isEmpty } from "./arguments.ts";

/** What the provider makes of a configuration: how many errors it finds, or else the object that it plans. */
export type Judge = (config: Value) => Promise<{ readonly errors: number; readonly planned?: Value }>;

type Attempt = Awaited<ReturnType<Judge>> & { readonly choices: Choices; readonly config: Value };

/**
 * A schema says neither which arguments exclude each other nor what their defaults are, so the provider is asked. Arguments
 * are left out until it accepts the rest, and one whose absence would change the object is put back for good.
 */
export async function findConfig(block: BlockSchema, object: Value, judge: Judge): Promise<Value> {
  const all = argumentsIn(block, [object]);
  async function attempt(choices: Choices): Promise<Attempt> {
    const config = configFor(block, object, choices);
    return { choices, config, ...(await judge(config)) };
  }
  const dispensable = all
    .filter(({ schema, values }) => !isRequired(schema) && values.some((value) => !isEmpty(value)))
    .sort((a, b) => worth(a) - worth(b));

  async function accepted(choices: Choices): Promise<Attempt> {
    let best = await attempt(choices);
    for (let before: Attempt | undefined; best.errors > 0 && best !== before; ) {
      before = best;
      for (const { name } of dispensable) {
        if (best.errors === 0 || best.choices.get(name) !== "unless-empty") continue;
        const without = await attempt(withChoice(best.choices, name, "never"));
        if (without.errors < best.errors) best = without;
      }
    }
    return best;
  }

  let best = await accepted(new Map(all.map((argument) => [argument.name, firstChoice(argument)])));
  // The provider may insist on one of several arguments, although it calls each computed.
  for (const { name } of dispensable.filter((argument) => firstChoice(argument) === "never")) {
    const next = best.errors > 0 ? await accepted(withChoice(best.choices, name, "always")) : best;
    if (next.errors < best.errors) best = next;
  }

  const tried = new Set<string>();
  for (;;) {
    const changed = best.planned ? changedBy(best.planned, block, all) : [];
    const missing = changed.findLast(({ name }) => !tried.has(name) && best.choices.get(name) !== "always");
    if (!missing) return best.config;
    tried.add(missing.name);
    const next = await accepted(withChoice(best.choices, missing.name, "always"));
    if (next.planned && changedBy(next.planned, block, all).length < changed.length) best = next;
  }
}

function withChoice(choices: Choices, name: string, choice: Choice): Choices {
  return new Map(choices).set(name, choice);
}

function isRequired(schema: Argument["schema"]): boolean {
  return isBlock(schema) ? (schema.minItems ?? 0) > 0 : schema.required === true;
}

function isDeprecated(schema: Argument["schema"]): boolean {
  return (isBlock(schema) ? schema.block : schema).deprecated === true;
}

function firstChoice({ name, schema }: Argument): Choice {
  if (isRequired(schema)) return "always";
  const isProvidersOwn =
    !isBlock(schema) && schema.computed && (name === "id" || schema.sensitive || schema.deprecated);
  return isProvidersOwn ? "never" : "unless-empty";
}

/** Of two arguments that conflict, the one worth less goes. */
function worth({ schema }: Argument): number {
  return isDeprecated(schema) ? 0 : isBlock(schema) ? 2 : schema.computed ? 1 : 3;
}

/** A value that becomes unknown only follows from another's change. */
function changedBy(planned: Value, block: BlockSchema, before: readonly Argument[]): Argument[] {
  const after = new Map(argumentsIn(block, [planned]).map(({ name, values }) => [name, values]));
  return before.filter(({ name, values }) => {
    const now = after.get(name) ?? [];
    const differs = (value: Value, index: number) => value.isWhollyKnown && !identical(value, values[index] ?? value);
    return now.length === values.length && now.some(differs);
  });
}
