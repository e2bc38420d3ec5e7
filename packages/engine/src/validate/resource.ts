import { ANY_KEY, instanceAddress } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs/internal";
import { type Diagnostic, FAILED, type OrFailed, warning } from "@planwalk/diagnostics/internal";
import {
  awaitUnevaluated,
  checkConditionsAreSound,
  evaluateBody,
  Instances,
  type ModuleInstance,
  type Site,
} from "@planwalk/eval/internal";
import { validateInstance } from "@planwalk/lifecycle/internal";
import { blockType, checkAttributePath } from "@planwalk/schema/internal";
import { objectOfType, unknownValue, withMarks, withoutMarksDeep } from "@planwalk/values/internal";
import type { ProviderPool } from "../basics/provider-pool.ts";
import type { Block } from "../program/block.ts";
import { blockIn } from "../program/program.ts";
import { type PreparedProvisioner, unknownProvisioner } from "../program/provisioners.ts";
import { type Instance, unknownInstance, unlistedInstances } from "../walk/instance.ts";
import type { Walk } from "../walk/walk.ts";

export async function validateResource(
  walk: Pick<Walk, "program" | "slots" | "subjectOf">,
  pool: ProviderPool,
  module: ModuleInstance,
  resource: Resource,
): Promise<OrFailed<Instances>> {
  const block = blockIn(walk.program, module, resource);
  const isReady = block !== undefined && (await awaitUnevaluated({ ...module.site, owner: resource }, block.sources));
  const expanded = isReady && (await module.expandResource(resource));
  if (!block || !expanded) return FAILED;

  const site = expanded.siteOf(ANY_KEY, block.address.text);
  const instances =
    expanded.expansion.kind === "single"
      ? Instances.of({ value: unknownAttributes(block) })
      : unlistedInstances({ ...expanded, module, block });
  const afterwards = { ...site, self: unknownInstance(block), own: instances };
  const verdicts = await Promise.all([
    // To refer to itself is a mistake only in an instance, and there may be none.
    validateArguments(walk, pool, { module, block, site: { ...site, own: instances } }),
    site.reporter.report([
      ...ignoredPathProblems(block),
      ...module.static.uses(resource.replaceTriggeredBy).diagnostics,
    ]),
    checkConditionsAreSound(site, resource.preconditions),
    checkConditionsAreSound(afterwards, resource.postconditions),
    ...block.provisioners.map((provisioner) => validateProvisioner(afterwards, provisioner)),
  ]);
  return !verdicts.includes(FAILED) && instances;
}

/** Known to be an object, so that `keys()` and the like work on it, as they do in Terraform. */
function unknownAttributes(block: Block) {
  return withMarks(
    objectOfType(blockType(block.schema.block), (_name, type) => unknownValue(type)),
    unknownInstance(block).marks,
  );
}

async function validateArguments(
  { slots, subjectOf }: Pick<Walk, "slots" | "subjectOf">,
  pool: ProviderPool,
  { module, block, site }: Pick<Instance, "module" | "block" | "site">,
): Promise<boolean> {
  const { reporter } = module.site;
  const config = await evaluateBody(site, block.body);
  const provider = config && reporter.take(await pool.any(block.provider.source));
  const subject =
    provider && subjectOf(instanceAddress(module.address, block.resource.name, undefined), block.provider, provider);
  if (!config || !subject || reporter.mustStop()) return FAILED;
  return reporter.report(await slots.run(() => validateInstance(subject, config.value)));
}

function ignoredPathProblems({ resource, schema }: Block): Diagnostic[] {
  if (resource.ignoreChanges === "all") return [];
  return resource.ignoreChanges.flatMap((steps) => {
    const [first] = steps;
    const attribute = first?.kind === "attribute" ? schema.block.attributes.get(first.name) : undefined;
    if (first?.kind !== "attribute" || !attribute || attribute.optional || attribute.required) {
      return checkAttributePath(schema.block, steps).filter(({ severity }) => severity === "error");
    }
    const detail = `Only the provider sets "${first.name}", so there is never a configured change to ignore.`;
    return [warning("Needless ignore_changes entry", detail, resource.range)];
  });
}

async function validateProvisioner(
  site: Site,
  { block, provisioner, body, connection }: PreparedProvisioner,
): Promise<boolean> {
  if (!provisioner) return site.reporter.report([unknownProvisioner(block)]);
  const [config, connected] = await Promise.all([
    evaluateBody(site, body),
    connection ? evaluateBody(site, connection) : true,
  ]);
  const problems = config ? provisioner.validate(withoutMarksDeep(config.value)) : [];
  const placed = problems.map(({ path, ...problem }) => ({
    ...problem,
    range: path ? body.rangeOf(path) : block.range,
  }));
  return site.reporter.report(placed) && config !== FAILED && connected !== FAILED;
}
