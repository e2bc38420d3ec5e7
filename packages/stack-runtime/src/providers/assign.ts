import { BUILTIN_PROVIDER, type ProviderAddress, type ProviderSource } from "@planwalk/addrs";
import { joinWaits } from "@planwalk/deferring";
import {
  allOf,
  type Diagnostic,
  error,
  FAILED,
  failed,
  type OrFailed,
  ok,
  textOf,
} from "@planwalk/diagnostics/internal";
import { evaluateAt, type Waiting } from "@planwalk/eval/internal";
import type { Expression } from "@planwalk/hcl";
import { describeType, dynamicType } from "@planwalk/values/internal";
import { slotNameOf } from "../config/component-module.ts";
import type { ComponentCall, StackNode } from "../config/model.ts";
import type { Position } from "../walk/walk.ts";
import { connectProvider, type ProviderInstance, type Providers } from "./connect.ts";
import { referredId, referredSource } from "./reference.ts";

interface Assigned extends Waiting {
  readonly slot: string;
  /** The text of the provider's source, unless even that is unknown. */
  readonly source: string | undefined;
  instanceOf(source: ProviderSource): ProviderInstance;
}

/** Evaluates a component's `providers`, and checks them against its module's slots. */
export async function assignProviders(
  position: Position,
  call: ComponentCall,
): Promise<OrFailed<Waiting & { providers: Providers }>> {
  const assigned = allOf(
    await Promise.all(Array.from(call.providers, ([slot, expression]) => assign(position, call, slot, expression))),
  );
  const isFilled = position.site.reporter.report(checkSlots(position.stack.node, call, assigned !== FAILED));
  if (!isFilled || !assigned) return FAILED;

  const providers: Providers = async (address) => {
    const { source, alias } = address;
    const slot = slotNameOf(call.module.config.root.module, source, alias);
    // Stored objects may outlast the module's name for their provider.
    const found =
      assigned.find((one) => one.slot === slot && (one.source ?? source.text) === source.text) ??
      assigned.find((one) => one.source === source.text && one.slot.split(".")[1] === alias);
    return found ? ok(found.instanceOf(source)) : failed([stillNeeded(call, slot, address)]);
  };
  return { providers, wait: joinWaits(assigned.map(({ wait }) => wait)) };
}

function checkSlots(
  { requiredProviders }: StackNode,
  { module, providers, range }: ComponentCall,
  areValuesSound: boolean,
): Diagnostic[] {
  const declared = [BUILTIN_PROVIDER, ...Array.from(requiredProviders.values(), ({ source }) => source)];
  return [...module.slots].flatMap(([slot, source]) => {
    // A wrong value has its own error, and mending it may mend the declaration too.
    if (providers.has(slot) && !areValuesSound) return [];
    if (!declared.some(({ text }) => text === source.text)) {
      const detail = `The module needs ${source.text}. Add it to the required_providers of this stack.`;
      return error("Provider not declared", detail, range);
    }
    const detail = `The module needs ${slot}, and inherits nothing. Add ${slot} = provider.TYPE.NAME to "providers".`;
    return providers.has(slot) ? [] : error("Provider not assigned", detail, range);
  });
}

async function assign(
  { site, stack: { walk } }: Position,
  call: ComponentCall,
  slot: string,
  expression: Expression,
): Promise<OrFailed<Assigned>> {
  const evaluated = await evaluateAt(site, expression);
  if (!evaluated) return FAILED;
  const { value, wait } = evaluated;
  const refuse = (problem: string) =>
    site.reporter.fail(error("Invalid provider configuration", `The value for ${slot} ${problem}.`, expression.range));
  const source = referredSource(value.type);
  const wanted = call.module.slots.get(slot)?.text ?? source;
  if (value.kind === "null") return refuse("is null");
  if (source === undefined && value.type !== dynamicType)
    return refuse(`is of type ${describeType(value.type)}, not a reference such as provider.TYPE.NAME`);
  if (source !== undefined && source !== wanted) return refuse(`configures ${source}, but the module needs ${wanted}`);
  if (!value.isWhollyKnown)
    return { slot, source, wait, instanceOf: (needed) => unknownInstance(walk, needed, expression) };
  const instance = walk.providers.get(referredId(value) ?? "");
  return instance
    ? { slot, source, wait, instanceOf: () => instance }
    : refuse("names no instance of a provider block");
}

function stillNeeded({ range }: ComponentCall, slot: string, { source }: ProviderAddress): Diagnostic {
  const detail = `The state holds objects of ${source.text}. Keep ${slot} in "providers" until they have been destroyed.`;
  return error("Provider not assigned", detail, range);
}

/** For a slot of which it is not known yet which configuration fills it. */
function unknownInstance(
  walk: Position["stack"]["walk"],
  source: ProviderSource,
  { range }: Expression,
): ProviderInstance {
  const settings = {
    source,
    address: source.text,
    range,
    config: undefined,
    unknowns: [textOf(range)],
    deferralAllowed: true,
    pending: [],
  };
  return { settings: async () => settings, connect: () => connectProvider(walk, settings) };
}
