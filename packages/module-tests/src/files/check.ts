import { BUILTIN_PROVIDER, defaultProvider, type ProviderSource, type Target } from "@planwalk/addrs/internal";
import {
  type Config,
  type ModuleNode,
  moduleAt,
  type PassedProvider,
  type ProviderBlock,
  Reading,
  requiredProviders,
} from "@planwalk/configs/internal";
import { type Diagnostic, didYouMean, error, warning } from "@planwalk/diagnostics/internal";
import { type EngineOptions, validate } from "@planwalk/engine/internal";
import type { Reference } from "@planwalk/hcl/internal";
import type { Override, RunBlock, TestFile } from "./model.ts";
import { configOf, configsIn, type Suite } from "./suite.ts";

/** What `expect_failures` names. */
export type Checkable =
  | { readonly kind: "var" | "output" | "check"; readonly name: string }
  | { readonly kind: "resource"; readonly target: Target };

export function checkableOf(reference: Reference): Checkable | undefined {
  const { root } = reference;
  const name = Reading.firstAttribute(reference);
  if (root === "var" || root === "output" || root === "check")
    return name === undefined ? undefined : { kind: root, name };
  const resource = root === "run" ? undefined : Reading.resourceIn(reference);
  if (!resource) return undefined;
  const length = reference.steps.length - resource.rest.length + (resource.rest[0]?.kind === "index" ? 1 : 0);
  const target = Reading.readTarget({ ...reference, steps: reference.steps.slice(0, length) }, []);
  return target && { kind: "resource", target };
}

/** The provider that a test file means by a local name: that of the module nearest the root which has the name. */
export function sourceNamed({ modules }: Config, localName: string): ProviderSource {
  const usedIn = ({ module }: ModuleNode) =>
    module.requiredProviders.get(localName)?.source ??
    [...module.resources.values()].find((resource) => resource.providerLocalName === localName)?.providerSource;
  const byDepth = modules.toSorted((a, b) => a.path.names.length - b.path.names.length);
  return byDepth.map(usedIn).find((source) => source !== undefined) ?? defaultProvider(localName);
}

/** The mistakes that show before anything is evaluated. */
export function checkFile(suite: Suite, file: TestFile): Diagnostic[] {
  const ofMocks = [...file.providers.values()].flatMap(({ mock }) => mock?.overrides ?? []);
  return checkTargets([...file.overrides, ...ofMocks], [suite.config, ...file.runs.map((run) => configOf(suite, run))]);
}

/** The provider of the suite that a block is for, if any. */
export function sourceInSuite(suite: Suite, { localName }: ProviderBlock): ProviderSource | undefined {
  const needed = configsIn(suite).flatMap((config) => {
    const { text } = sourceNamed(config, localName);
    return requiredProviders(config).filter(({ source }) => source.text === text);
  });
  return needed[0]?.source;
}

/** A misspelled mock would leave the real provider at work. */
export function strayProviders(suite: Suite, { providers }: TestFile): Diagnostic[] {
  return [...providers.values()].flatMap(({ block }) =>
    block.source.text === BUILTIN_PROVIDER.text || sourceInSuite(suite, block)
      ? []
      : Reading.errorWithoutRange(
          "No module has this provider",
          `Neither the module under test nor that of any run uses "${block.localName}".`,
          block.range,
        ),
  );
}

export function checkRun(file: TestFile, run: RunBlock, config: Config): Diagnostic[] {
  const detail =
    "Only variables, outputs, resources, data sources and checks of the module under test have conditions that can fail.";
  return [
    ...[...config.root.module.outputs.values()].flatMap((output) =>
      Reading.checkRootOutput({ ...output, ephemeral: false }),
    ),
    ...checkTargets(run.overrides, [config]),
    ...run.expectedFailures.flatMap((one) =>
      checkableOf(one) ? [] : error("Cannot be expected to fail", detail, one.range),
    ),
    ...run.providers.flatMap((passed) => checkPassed(file, passed, config)),
  ];
}

function checkPassed({ providers }: TestFile, { inChild, inParent }: PassedProvider, config: Config): Diagnostic[] {
  if (!providers.has(inParent.text)) {
    const detail = `This file has no provider or mock_provider block for ${inParent.text}.${didYouMean(inParent.text, providers.keys())}`;
    return [error("Provider configuration not found", detail, inParent.range)];
  }
  const [wanted, given] = [sourceNamed(config, inChild.localName), sourceNamed(config, inParent.localName)];
  if (wanted.text === given.text) return [];
  return [
    error(
      "Another provider is needed",
      `${inChild.text} is ${wanted.text}, but ${inParent.text} is ${given.text}.`,
      inParent.range,
    ),
  ];
}

function checkTargets(overrides: readonly Override[], configs: readonly Config[]): Diagnostic[] {
  return overrides.flatMap(({ target, range }) => {
    const isIn = (config: Config) => {
      const node = moduleAt(config, target.module.path);
      return node && (target.kind === "module" || node.module.resources.has(target.resource.text));
    };
    return configs.some(isIn)
      ? []
      : warning("The override matches nothing", `The module has no ${target.text}.`, range);
  });
}

/** Validates the module under test, each file and run, and each module that a run names. */
export async function validateSuite(suite: Suite, options: Omit<EngineOptions, "config">): Promise<Diagnostic[]> {
  const diagnostics = suite.files.flatMap((file) => [
    ...checkFile(suite, file),
    ...file.runs.flatMap((run) => checkRun(file, run, configOf(suite, run))),
  ]);
  for (const config of configsIn(suite)) diagnostics.push(...(await validate({ ...options, config })));
  return diagnostics;
}
