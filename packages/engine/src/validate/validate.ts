import { type Diagnostic, ok } from "@planwalk/diagnostics";
import { evaluateBody } from "@planwalk/eval/internal";
import { validateActions } from "../actions/validate.ts";
import type { EngineOptions } from "../basics/options.ts";
import type { ProviderPool } from "../basics/provider-pool.ts";
import type { Program } from "../program/program.ts";
import type { ProviderSetup } from "../program/provider-setup.ts";
import { validateProvider } from "../walk/configure.ts";
import { force } from "../walk/force.ts";
import { type Operation, withOperation } from "../walk/operation.ts";
import { startWalk, type Walk } from "../walk/walk.ts";
import { validateImports } from "./imports.ts";
import { stillDeclared } from "./removals.ts";
import { validateResource } from "./resource.ts";

/** Finds the mistakes that hold for any inputs and any state. No provider is configured, and one that no block uses is passed over. */
export async function validate(options: EngineOptions): Promise<readonly Diagnostic[]> {
  return (await withOperation(options, undefined, validateProgram)).diagnostics;
}

const warningsOfValid = new WeakMap<Program, readonly Diagnostic[]>();

/** For the first step of an operation, whose program may be that of an earlier one in its series. */
export async function validateOnce(operation: Operation): Promise<void> {
  const { program, reporter, signal } = operation;
  const known = warningsOfValid.get(program);
  if (known) return void reporter.report(known);
  await validateProgram(operation);
  if (!reporter.hasErrors && !signal?.aborted) warningsOfValid.set(program, reporter.diagnostics);
}

async function validateProgram(operation: Operation): Promise<void> {
  const { program, reporter, pool } = operation;
  const walk: Walk = startWalk(operation, {
    variables: undefined,
    purpose: "plan",
    phase: {
      failedCondition: "error",
      resource: (module, resource) => validateResource(walk, pool, module, resource),
      unknownExpansion: () => ok(undefined),
    },
  });
  reporter.report(stillDeclared(program));
  const used = new Set([...program.blocks.values(), ...program.actions.values()].map(({ provider }) => provider.text));
  const providers = [...program.providers.values()].filter(
    ({ address, block }) => used.has(address.text) || block?.forEach,
  );
  await Promise.all([
    ...program.graph.vertices.map((vertex) => force(walk.root, vertex)),
    ...providers.map((setup) => validateProviderBlock(walk, pool, setup)),
    validateActions(walk, pool),
    validateImports(program, walk.root),
  ]);
}

/** An empty block may only be announcing a configuration that the caller passes in. */
async function validateProviderBlock(
  { reporter, siteOfProvider }: Pick<Walk, "reporter" | "siteOfProvider">,
  pool: ProviderPool,
  setup: ProviderSetup,
): Promise<void> {
  const content = setup.block?.body.readAll();
  const site = await siteOfProvider(setup);
  if (!content || content.attributes.size + content.blocks.length === 0) return;
  const config = site && (await evaluateBody(site, setup.body));
  const provider = config && reporter.take(await pool.any(setup.address.source));
  if (config && provider) reporter.report(await validateProvider(setup, provider, config.value));
}
