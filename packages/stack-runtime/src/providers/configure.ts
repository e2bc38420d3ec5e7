import { ANY_KEY, formatKey, type InstanceKey } from "@planwalk/addrs/internal";
import { joinWaits } from "@planwalk/deferring";
import { allOf, FAILED, type OrFailed, ok } from "@planwalk/diagnostics/internal";
import { type Evaluated, evaluateAt, expand, unknownsBehind } from "@planwalk/eval/internal";
import { keysOf } from "@planwalk/instances/internal";
import { placeDiagnostics } from "@planwalk/lifecycle/internal";
import { type BlockSchema, type PreparedBody, prepareBody } from "@planwalk/schema";
import { mapType, mapValue, type Path, unknownValue, withoutMarksDeep } from "@planwalk/values/internal";
import type { ProviderBlock } from "../config/model.ts";
import { dependenciesAt } from "../walk/dependencies.ts";
import type { Position } from "../walk/walk.ts";
import { connectProvider, type ProviderInstance, type ProviderSettings } from "./connect.ts";
import { providerReference, providerType } from "./reference.ts";

interface Prepared extends ProviderBlock {
  readonly schema: BlockSchema;
  readonly config: PreparedBody;
}

/** A reference to the block's instance, or a map of them. No process starts until a resource needs it. */
export async function evaluateProvider(position: Position, declared: ProviderBlock): Promise<OrFailed<Evaluated>> {
  const { site, stack } = position;
  const schema = stack.walk.schemas(declared.source)?.provider;
  const block = schema && { ...declared, schema, config: prepareBody(declared.body, schema) };
  if (!block || !site.reporter.report(block.config.diagnostics)) return FAILED;
  const { forEach, source } = block;
  if (!forEach) return evaluateInstance(position, block, undefined);

  const expanded = await expand(site, { forEach, dependsOn: [] }, { accept: ({ wait }) => ok(wait) });
  if (!expanded) return FAILED;
  const at = (key: InstanceKey) =>
    evaluateInstance({ ...position, site: expanded.siteOf(key), after: [forEach] }, block, key);
  const keys = keysOf(expanded.expansion);
  if (stack.kind === "template" && keys.length === 0 && !(await at(ANY_KEY))) return FAILED;
  const type = providerType(source);
  if (expanded.expansion.kind === "unknown") return { value: unknownValue(mapType(type)), wait: expanded.wait };

  const instances = allOf(await Promise.all(keys.map(at)));
  if (!instances) return FAILED;
  const value = mapValue(
    type,
    instances.map((instance, index) => [String(keys[index]), instance.value]),
  );
  return { value, wait: joinWaits([expanded.wait, ...instances.map(({ wait }) => wait)]) };
}

async function evaluateInstance(position: Position, block: Prepared, key: InstanceKey): Promise<OrFailed<Evaluated>> {
  const { site, stack } = position;
  const { reporter, pool, phase, providers } = stack.walk;
  const evaluated = await evaluateAt({ ...site, functions: stack.walk.providerFunctionsIn(stack.node) }, block.config);
  if (!evaluated) return FAILED;
  const { value, wait } = evaluated;
  const { source, range } = block;
  const address =
    [stack.address.text, "provider", block.localName, block.name].filter(Boolean).join(".") + formatKey(key);
  const rangeOf = (path: Path) => (path.length > 0 ? block.config.rangeOf(path) : range);
  if (phase.purpose === "validate") {
    const provider = reporter.take(await pool.any(source));
    const reply = provider && (await provider.validateProviderConfig({ config: withoutMarksDeep(value) }));
    const place = { address, block: block.schema, sent: [value], rangeOf };
    if (!reply || !reporter.report(placeDiagnostics(reply.diagnostics, place))) return FAILED;
  }

  async function settings(): Promise<ProviderSettings> {
    const behind = value.isWhollyKnown ? [] : unknownsBehind(site, block.config).map(({ text }) => text);
    const unknowns = value.isWhollyKnown || behind.length > 0 ? behind : [address];
    const pending = phase.pendingIn?.(await dependenciesAt(position, [block.config])) ?? [];
    return { source, address, range, config: value, unknowns, pending, deferralAllowed: phase.purpose === "plan" };
  }
  let connection: ReturnType<ProviderInstance["connect"]> | undefined;
  async function connect() {
    const connected = await connectProvider(stack.walk, await settings(), { rangeOf, wait });
    // Reported here, so that a failure is the provider's and not that of each component that meets it.
    reporter.report(connected.diagnostics);
    return connected.ok ? ok(connected.value) : connected;
  }
  // A stack that is both declared and removed has two instances at one address.
  const id = `${providers.size} ${address}`;
  providers.set(id, { settings, connect: () => (connection ??= connect()) });
  return { value: providerReference(block.source, id), wait };
}
