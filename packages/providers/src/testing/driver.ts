import { blockType, coerceValue, proposedValue } from "@planwalk/schema/internal";
import { describeProblem, fromPlain, nullValue, type Value } from "@planwalk/values";
import type { ProviderFactory } from "../provider.ts";

/** Starts a provider, and makes its requests from plain objects. */
export async function drive(factory: ProviderFactory, settings: object = {}) {
  const [loaded, started] = [await factory.schema(), await factory.start()];
  if (!loaded.ok || !started.ok) throw new Error("The provider did not start.");
  const [schema, provider] = [loaded.value, started.value];
  const blockOf = (type: string) => (schema.managed.get(type) ?? schema.data.get(type))?.block ?? schema.provider;

  function object(type: string, plain: object): Value {
    const coerced = coerceValue(blockOf(type), fromPlain(plain));
    if (coerced.ok) return coerced.value;
    throw new Error(describeProblem(coerced.problem));
  }

  async function plan(type: string, plain: object | null, prior: Value = nullValue(blockType(blockOf(type)))) {
    const config = plain ? object(type, plain) : nullValue(prior.type);
    const proposed = plain ? proposedValue(blockOf(type), prior, config) : config;
    const planned = await provider.plan({ type, prior, proposed, config, deferralAllowed: true });
    return { ...planned, prior, config, apply: () => provider.apply({ type, prior, config, planned: planned.value }) };
  }

  async function converge(type: string, plain: object | null, prior?: Value): Promise<Value> {
    const { value, diagnostics } = await (await plan(type, plain, prior)).apply();
    if (!value) throw new Error(diagnostics[0]?.detail);
    return value;
  }

  await provider.configure({ config: object("provider", settings), deferralAllowed: true });
  return { schema, provider, blockOf, object, plan, converge };
}
