import { type ProviderBlock, Reading } from "@planwalk/configs/internal";
import { type Diagnostic, error, FAILED, hasErrors, type OrFailed } from "@planwalk/diagnostics/internal";
import type { FunctionTable, Reference, Scope } from "@planwalk/hcl/internal";
import { placeDiagnostics } from "@planwalk/lifecycle/internal";
import type { Provider, ProviderFactory, Reply } from "@planwalk/providers/internal";
import { type ProviderSchema, prepareBody } from "@planwalk/schema/internal";
import { type Path, withoutMarksDeep } from "@planwalk/values/internal";
import type { TestProvider } from "../files/model.ts";
import { evaluateFilling, evaluateOverrides, type ReadyProvider } from "./substitutes.ts";
import { forwardingTo } from "./warm.ts";

interface Opening {
  readonly factory: ProviderFactory;
  readonly schema: ProviderSchema;
  readonly functions: FunctionTable;
  readonly diagnostics: Diagnostic[];
  /** Nothing if a name that they read has failed. */
  scopeFor(references: readonly Reference[]): Scope | undefined;
}

/** What a provider block of a test file reads. */
export function referencesOfProvider({ block, mock }: TestProvider): readonly Reference[] {
  return mock ? [] : prepareBody(block.body, undefined).references;
}

/** The caller closes its provider. */
export async function openProvider({ block, mock }: TestProvider, opening: Opening): Promise<OrFailed<ReadyProvider>> {
  const { factory, functions, diagnostics } = opening;
  if (mock) {
    const problems: Diagnostic[] = [];
    const types = new Map(Array.from(mock.types, ([type, one]) => [type, evaluateFilling(one, functions, problems)]));
    const overrides = evaluateOverrides([...mock.sharedOverrides, ...mock.overrides], functions, problems);
    const misfits = problems.filter(({ code }) => code === "object-expected");
    diagnostics.push(...problems.filter((one) => !misfits.includes(one)));
    return { provider: inTheBackground(factory), mock: { types, overrides, misfits } };
  }
  const started = await factory.start();
  diagnostics.push(...started.diagnostics);
  if (!started.ok) return FAILED;
  const provider = started.value;
  if (await configure(provider, block, opening)) return { provider };
  await provider.close();
  return FAILED;
}

/** The module is read while a large provider starts. If that fails, validation says so before anything else asks for it. */
function inTheBackground(factory: ProviderFactory): Provider {
  const starting = factory.start();
  const forwarding = forwardingTo(async () => {
    const started = await starting;
    if (!started.ok) throw new Error("A provider that had not started was asked.");
    return started.value;
  });
  return {
    ...forwarding,
    // A mock touches nothing, so its actions do nothing.
    action: async (request) => (request.step === "validate" ? forwarding.action(request) : { diagnostics: [] }),
    close: () => starting.then((started) => (started.ok ? started.value.close() : undefined)),
  };
}

async function configure(
  provider: Provider,
  block: ProviderBlock,
  { schema, diagnostics, scopeFor }: Opening,
): Promise<boolean> {
  const report = (found: readonly Diagnostic[]) => {
    diagnostics.push(...found);
    return !hasErrors(found);
  };
  const body = prepareBody(block.body, schema.provider);
  const scope = report(body.diagnostics) && scopeFor(body.references);
  const decoded = scope && body.decode(scope);
  if (!decoded || !report(decoded.diagnostics)) return false;
  // An older provider takes an unknown argument for one that is not set, and would work at its default endpoint.
  if (!decoded.value.isWhollyKnown)
    return report([
      error("Provider configuration is not known", "It reads an output that its run has only planned.", block.range),
    ]);

  const config = withoutMarksDeep(decoded.value);
  const place = {
    address: Reading.configurationName(block.localName, block.alias),
    block: schema.provider,
    sent: [decoded.value],
    rangeOf: (path: Path) => (path.length > 0 ? body.rangeOf(path) : block.range),
  };
  const accepts = (reply: Reply) => report(placeDiagnostics(reply.diagnostics, place));
  return (
    accepts(await provider.validateProviderConfig({ config })) &&
    accepts(await provider.configure({ config, deferralAllowed: true }))
  );
}
