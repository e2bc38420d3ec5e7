import { ANY_KEY, formatKey } from "@planwalk/addrs";
import { failed, ok } from "@planwalk/diagnostics";
import { placeDiagnostics } from "@planwalk/lifecycle";
import type { Provider, Reply } from "@planwalk/providers";
import { type BlockSchema, type PreparedBody, prepareBody } from "@planwalk/schema";
import { mapType, mapValue, type Path, unknownValue, withoutMarksDeep } from "@planwalk/values";
import type { ProviderBlock } from "../config/model.ts";
import { allOf, type Evaluated, joinUpstream, lazy } from "../walk/evaluated.ts";
import { evaluateForEach, type Member, memberAt } from "../walk/expand.ts";
import { evaluateAt, type Site } from "../walk/expressions.ts";
import { providerReference, providerType } from "./reference.ts";

interface Prepared extends ProviderBlock {
  readonly schema: BlockSchema;
  readonly config: PreparedBody;
}

/** A reference to the block's instance, or a map of them. No process starts until a resource needs it. */
export async function evaluateProvider(site: Site, declared: ProviderBlock): Promise<Evaluated | undefined> {
  const { run, phase } = site.stack.walk;
  const schema = run.schemas(declared.source)?.provider;
  if (!schema) return undefined;
  const block = { ...declared, schema, config: prepareBody(declared.body, schema) };
  if (!run.report(block.config.diagnostics)) return undefined;
  if (!block.forEach) return evaluateInstance(block, { key: undefined, site });

  const repeated = await evaluateForEach(site, block.forEach);
  if (!repeated) return undefined;
  const { entries, upstream } = repeated;
  const inner = { ...site, upstream };
  if (phase.purpose === "validate" && !entries?.size && !(await evaluateInstance(block, memberAt(inner, ANY_KEY))))
    return undefined;
  const type = providerType(block.source);
  if (!entries) return { value: unknownValue(mapType(type)), upstream };

  const instances = await allOf(
    Array.from(entries, async ([key, value]) => {
      const instance = await evaluateInstance(block, memberAt(inner, key, value));
      return instance && { key, ...instance };
    }),
  );
  return (
    instances && {
      value: mapValue(
        type,
        instances.map(({ key, value }) => [key, value]),
      ),
      upstream: joinUpstream([upstream, ...instances.map((instance) => instance.upstream)]),
    }
  );
}

async function evaluateInstance(block: Prepared, { key, site }: Member): Promise<Evaluated | undefined> {
  const { walk, address: stack } = site.stack;
  const { run } = walk;
  const evaluated = await evaluateAt(site, block.config);
  if (!evaluated) return undefined;
  const { value, upstream } = evaluated;
  const config = withoutMarksDeep(value);
  const address = [stack.text, "provider", block.localName, block.name].filter(Boolean).join(".") + formatKey(key);
  const rangeOf = (path: Path) => (path.length > 0 ? block.config.rangeOf(path) : block.range);
  const place = ({ diagnostics }: Reply) =>
    placeDiagnostics(diagnostics, { address, block: block.schema, sent: [value], rangeOf });
  const validate = async (provider: Provider) => place(await provider.validateProviderConfig({ config }));

  if (walk.phase.purpose === "validate") {
    const provider = run.take(await run.providers.any(block.source));
    if (!provider || !run.report(await validate(provider))) return undefined;
  }
  const connect = lazy(async () => {
    // Reported here, so that a failure is the provider's and not that of each component that meets it.
    const started = await run.providers.fresh(block.source);
    if (!run.report(started.diagnostics) || !started.ok) return failed(started.diagnostics);
    const provider = started.value;
    const invalid = await validate(provider);
    if (!run.report(invalid)) return failed(invalid);
    const refused = place(await provider.configure({ config, deferralAllowed: walk.phase.purpose === "plan" }));
    if (!run.report(refused)) return failed(refused);
    // What no component decides, such as timestamp(), would be no better known in a later round.
    const isAwaited = !config.isWhollyKnown && (upstream.needs.size > 0 || upstream.heldBy !== undefined);
    return ok({ provider, unknowns: isAwaited ? evaluated.unknowns() : [] });
  });
  // A stack that is both declared and removed has two instances at one address.
  const id = `${walk.providers.size} ${address}`;
  walk.providers.set(id, connect);
  return { value: providerReference(block.source, id), upstream };
}
