import { type Diagnostic, ok } from "@planwalk/diagnostics";
import { evaluateBody } from "@planwalk/eval";
import type { RunOptions } from "../options.ts";
import type { ProviderSetup } from "../program/provider-setup.ts";
import { siteOfProvider, validateProvider } from "../run/configure.ts";
import { Pass } from "../run/pass.ts";
import { type Run, withRun } from "../run/run.ts";
import { validateImports } from "./imports.ts";
import { validateRemovals } from "./removals.ts";
import { validateResource } from "./resource.ts";

/** Finds the mistakes that hold for any inputs and any state, in unused code too. No provider is configured. */
export async function validate(options: RunOptions): Promise<readonly Diagnostic[]> {
  return (await withRun(options, undefined, validateProgram)).diagnostics;
}

export async function validateProgram(run: Run): Promise<void> {
  const pass: Pass = new Pass(run, {
    variables: undefined,
    purpose: "plan",
    phase: {
      failedCondition: "error",
      resource: (module, resource) => validateResource(pass, module, resource),
      unknownExpansion: () => ok(undefined),
    },
  });
  await Promise.all([
    ...run.program.graph.vertices.map((vertex) =>
      vertex.kind === "provider" ? validateProviderBlock(pass, vertex.provider) : pass.force(vertex),
    ),
    validateImports(pass),
    validateRemovals(pass),
  ]);
}

/** An empty block may only be announcing a configuration that the caller passes in. */
async function validateProviderBlock(pass: Pass, setup: ProviderSetup): Promise<void> {
  const content = setup.block?.body.readAll();
  if (!content || content.attributes.size + content.blocks.length === 0) return;
  const site = await siteOfProvider(pass, setup);
  const config = site && (await evaluateBody(site, setup.body));
  const provider = config && pass.run.take(await pass.run.providers.any(setup.address.source));
  if (config && provider) await validateProvider(pass, setup, provider, config.value);
}
