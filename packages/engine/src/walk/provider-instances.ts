import { ANY_KEY, type InstanceKey, type ProviderAddress, providerInstance } from "@planwalk/addrs/internal";
import { allOf, didYouMean, error, FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { evaluateAt, type ModuleInstance, type Site } from "@planwalk/eval/internal";
import type { Expression } from "@planwalk/hcl/internal";
import { forEachExpansion, hasKey, keysOf, placeholderRepetition, repetitionOf } from "@planwalk/instances/internal";
import { convert, hasSecretMark, stringType } from "@planwalk/values/internal";
import type { Block } from "../program/block.ts";

/** Where the block of a provider with `for_each` is evaluated for one key, or without a key for any of them. */
export async function siteOfProviderInstance(
  site: Site,
  address: ProviderAddress,
  forEach: Expression,
  key: string | undefined,
): Promise<OrFailed<Site>> {
  const evaluated = await evaluateAt(site, forEach);
  const expansion = evaluated && site.reporter.take(forEachExpansion(evaluated.value, forEach.range));
  if (!expansion) return FAILED;
  if (key === undefined) return { ...site, forEach, repetition: placeholderRepetition(expansion) };
  if (hasKey(expansion, key)) return { ...site, forEach, repetition: repetitionOf(expansion, key) };
  const detail =
    `${providerInstance(address, key).text} is needed, but the for_each of its block has no such key.` +
    `${didYouMean(key, keysOf(expansion).map(String))} A key must stay until its objects have been destroyed.`;
  return site.reporter.fail(error("Provider instance not found", detail));
}

interface Picking {
  readonly module: ModuleInstance;
  readonly block: Block;
  siteOf(key: InstanceKey): Site;
}

/** The provider that one instance of a block uses. A placeholder gets the configuration as a whole. */
export async function providerAt(
  { module, block, siteOf }: Picking,
  key: InstanceKey,
): Promise<OrFailed<ProviderAddress>> {
  if (!block.providerKey) return block.provider;
  const { expression, passedTo } = block.providerKey;
  let site = siteOf(key);
  for (let inner = module; passedTo && inner.caller; inner = inner.caller.scope as ModuleInstance) {
    site = inner.caller;
    if (inner.static.node === passedTo) break;
  }
  const evaluated = await evaluateAt(site, expression);
  if (!evaluated) return FAILED;
  const refuse = (detail: string) => site.reporter.fail(error("Unusable provider key", detail, expression.range));
  if (hasSecretMark(evaluated.value.deepMarks))
    return refuse("The key is stored in the state, so it can be neither sensitive nor ephemeral.");
  const converted = convert(evaluated.value, stringType);
  if (!converted.ok || converted.value.kind === "null") return refuse("The key of a provider's instance is a string.");
  if (converted.value.kind === "string") return providerInstance(block.provider, converted.value.value);
  return key === ANY_KEY ? block.provider : refuse("The key must be known while planning.");
}

/** In the order of the keys. */
export async function providersAt<Configured>(
  configure: (address: ProviderAddress) => Promise<OrFailed<Configured>>,
  picking: Picking,
  keys: readonly InstanceKey[],
): Promise<OrFailed<readonly Configured[]>> {
  const one = async (key: InstanceKey) => {
    const address = await providerAt(picking, key);
    return address && configure(address);
  };
  return allOf(await Promise.all(keys.map(one)));
}
