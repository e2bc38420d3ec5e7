import { ANY_KEY } from "@planwalk/addrs";
import { didYouMean, error, formatPlace } from "@planwalk/diagnostics/internal";
import type { ProviderPool } from "../basics/provider-pool.ts";
import type { Walk } from "../walk/walk.ts";
import { askAbout, checkedConfig, expandAction } from "./arguments.ts";

export async function validateActions({ program, root, reporter, slots }: Walk, pool: ProviderPool): Promise<void> {
  const checks = Array.from(program.actions.values(), async (block) => {
    const { type, typeRange, providerSource } = block.action;
    const hint = () => didYouMean(type, program.schemas(providerSource)?.actions?.keys() ?? []);
    if (!block.schema)
      return reporter.fail(
        error(
          "Unknown action type",
          `The provider ${providerSource.text} has no action "${type}" (${formatPlace(typeRange)}).${hint()}`,
        ),
      );
    const [module] = await root.descendants(block.module);
    const expanded = module && (await expandAction(module, block));
    const config = expanded && (await checkedConfig(expanded.siteOf(ANY_KEY, block.name), block));
    const provider = config && reporter.take(await pool.any(providerSource));
    const request = { step: "validate", address: block.name } as const;
    return (
      config &&
      provider &&
      reporter.report(await slots.run(() => askAbout(provider, block, { ...request, config: config.value })))
    );
  });
  await Promise.all(checks);
}
