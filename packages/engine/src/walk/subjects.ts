import type { InstanceAddress, ProviderAddress } from "@planwalk/addrs";
import {
  error,
  FAILED,
  failed,
  hasErrors,
  type OrFailed,
  type Outcome,
  ok,
  type Reporter,
} from "@planwalk/diagnostics/internal";
import type { StaticModule } from "@planwalk/eval/internal";
import { simpleScope } from "@planwalk/hcl";
import type { Subject } from "@planwalk/lifecycle";
import type { Provider } from "@planwalk/providers";
import { type ProviderSchema, prepareBody } from "@planwalk/schema";
import type { Value } from "@planwalk/values";
import type { EngineOptions } from "../basics/options.ts";
import type { Program } from "../program/program.ts";

const ignoreEvent = () => {};

/** What `lifecycle` needs to know of an instance. */
export type SubjectOf = (
  address: InstanceAddress,
  providerAddress: ProviderAddress,
  provider: Provider,
  deposedKey?: string,
) => OrFailed<Subject>;

export function subjectsIn(
  { blocks, modules, schemas }: Program,
  {
    reporter,
    deferralAllowed,
    onEvent = ignoreEvent,
    substitutes,
  }: { reporter: Reporter; deferralAllowed: boolean } & Pick<EngineOptions, "onEvent" | "substitutes">,
): SubjectOf {
  return (address, providerAddress, provider, deposedKey) => {
    const block = blocks.get(address.configText);
    const providerSchema = schemas(providerAddress.source);
    const schema = providerSchema?.[address.resource.mode].get(address.resource.type);
    if (!providerSchema || !schema) {
      const detail = `The state holds ${address.text}, but ${providerAddress.source.text} has no such type.`;
      return reporter.about(address.text).fail(error("Unknown resource type", detail));
    }
    const module = modules.get(address.module.path.text);
    const meta = module && reporter.take(providerMeta(module, providerAddress, providerSchema));
    if (meta === FAILED) return FAILED;
    return {
      address,
      deposedKey,
      providerAddress,
      provider: substitutes?.providerOf(address, providerAddress, provider) ?? provider,
      schema,
      capabilities: providerSchema.capabilities,
      meta,
      deferralAllowed,
      rangeOf: (path) => (path.length > 0 ? block?.body.rangeOf(path) : block?.resource.range),
      hook: onEvent,
    };
  };
}

const NO_META = ok(undefined);

/** A `provider_meta` block holds only constants. */
function providerMeta(
  module: StaticModule,
  { source }: ProviderAddress,
  schema: ProviderSchema,
): Outcome<Value | undefined> {
  const { providerMeta: blocks, requiredProviders } = module.node.module;
  if (blocks.size === 0 || schema.ignoresMeta) return NO_META;
  for (const [localName, { body, range }] of blocks) {
    const required = requiredProviders.get(localName)?.source;
    if (required ? required.text !== source.text : localName !== source.type) continue;
    if (!schema.providerMeta)
      return failed([error("provider_meta not supported", `${source.text} takes no provider_meta.`, range)]);
    const prepared = prepareBody(body, schema.providerMeta);
    const decoded = prepared.decode(simpleScope(new Map()));
    const diagnostics = [...prepared.diagnostics, ...decoded.diagnostics];
    return hasErrors(diagnostics) ? failed(diagnostics) : ok(decoded.value, diagnostics);
  }
  return NO_META;
}
