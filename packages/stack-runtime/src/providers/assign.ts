import { BUILTIN_PROVIDER, type ProviderAddress, type ProviderSource } from "@planwalk/addrs";
import { type Diagnostic, error, failed, textOf } from "@planwalk/diagnostics";
import type { Expression } from "@planwalk/hcl";
import { describeType, dynamicType } from "@planwalk/values";
import { slotNameOf } from "../config/component-module.ts";
import type { ComponentCall } from "../config/model.ts";
import { allOf, joinUpstream, type Upstream } from "../walk/evaluated.ts";
import { evaluateAt, type Site } from "../walk/expressions.ts";
import { type Connect, connectUnknown, type RootProviders } from "./connect.ts";
import { referredId, referredSource } from "./reference.ts";

interface Assigned {
  readonly slot: string;
  /** The text of the provider's source, unless even that is unknown. */
  readonly source: string | undefined;
  readonly connect: (source: ProviderSource) => ReturnType<Connect>;
  readonly upstream: Upstream;
}

/** Evaluates a component's `providers`, and checks them against its module's slots. */
export async function assignProviders(
  site: Site,
  call: ComponentCall,
): Promise<{ providers: RootProviders; upstream: Upstream } | undefined> {
  const isFilled = site.stack.walk.run.report(checkSlots(site, call));
  const assigned = await allOf(
    Array.from(call.providers, ([slot, expression]) => assign(site, call, slot, expression)),
  );
  if (!isFilled || !assigned) return undefined;

  const providers: RootProviders = async (address) => {
    const { source, alias } = address;
    const slot = slotNameOf(call.module.config.root.module, source, alias);
    // Stored objects may outlast the module's name for their provider.
    const found =
      assigned.find((one) => one.slot === slot && (one.source ?? source.text) === source.text) ??
      assigned.find((one) => one.source === source.text && one.slot.split(".")[1] === alias);
    return found ? found.connect(source) : failed([stillNeeded(call, slot, address)]);
  };
  return { providers, upstream: joinUpstream([site.upstream, ...assigned.map(({ upstream }) => upstream)]) };
}

function checkSlots({ stack }: Site, { module, providers, range }: ComponentCall): Diagnostic[] {
  const declared = [BUILTIN_PROVIDER, ...Array.from(stack.node.requiredProviders.values(), ({ source }) => source)];
  return [...module.slots].flatMap(([slot, source]) => {
    if (!declared.some(({ text }) => text === source.text)) {
      const detail = `The module needs ${source.text}. Add it to the required_providers of this stack.`;
      return error("Provider not declared", detail, range);
    }
    const detail = `The module needs ${slot}, and inherits nothing. Add ${slot} = provider.TYPE.NAME to "providers".`;
    return providers.has(slot) ? [] : error("Provider not assigned", detail, range);
  });
}

async function assign(
  site: Site,
  call: ComponentCall,
  slot: string,
  expression: Expression,
): Promise<Assigned | undefined> {
  const { run, providers } = site.stack.walk;
  const evaluated = await evaluateAt(site, expression);
  if (!evaluated) return undefined;
  const { value, upstream } = evaluated;
  const refuse = (problem: string) =>
    void run.report([error("Invalid provider configuration", `The value for ${slot} ${problem}.`, expression.range)]);
  const source = referredSource(value.type);
  const wanted = call.module.slots.get(slot)?.text ?? source;
  if (value.kind === "null") return refuse("is null");
  if (source === undefined && value.type !== dynamicType)
    return refuse(`is of type ${describeType(value.type)}, not a reference such as provider.TYPE.NAME`);
  if (source !== undefined && source !== wanted) return refuse(`configures ${source}, but the module needs ${wanted}`);
  if (!value.isWhollyKnown)
    return { slot, source, upstream, connect: (needed) => connectUnknown(run, needed, [textOf(expression.range)]) };
  const connect = providers.get(referredId(value) ?? "");
  return connect ? { slot, source, upstream, connect } : refuse("names no instance of a provider block");
}

function stillNeeded({ range }: ComponentCall, slot: string, { source }: ProviderAddress): Diagnostic {
  const detail = `The state holds objects of ${source.text}. Keep ${slot} in "providers" until they have been destroyed.`;
  return error("Provider not assigned", detail, range);
}
