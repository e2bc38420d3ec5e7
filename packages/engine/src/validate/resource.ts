import { ANY_KEY, instanceAddress } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs";
import { type Diagnostic, warning } from "@planwalk/diagnostics";
import {
  awaitUnevaluated,
  checkConditionsAreSound,
  evaluateBody,
  expandResource,
  Instances,
  type ModuleInstance,
  report,
  type Site,
} from "@planwalk/eval";
import { validateInstance } from "@planwalk/lifecycle";
import { blockType, checkAttributePath } from "@planwalk/schema";
import { objectOfType, unknownValue, withMarks, withoutMarksDeep } from "@planwalk/values";
import type { Block } from "../program/block.ts";
import { blockIn } from "../program/program.ts";
import { type PreparedProvisioner, unknownProvisioner } from "../program/provisioners.ts";
import { unknownInstance, unlistedInstances } from "../run/instance.ts";
import type { Pass } from "../run/pass.ts";
import { subjectFor } from "../run/subjects.ts";

export async function validateResource(
  pass: Pass,
  module: ModuleInstance,
  resource: Resource,
): Promise<Instances | undefined> {
  const block = blockIn(pass.run.program, module, resource);
  const isReady = block && (await awaitUnevaluated({ ...module.site, owner: resource }, block.sources));
  const expanded = isReady && (await expandResource(module, resource));
  if (!block || !expanded) return undefined;

  const site = expanded.siteOf(ANY_KEY, block.address.text);
  const instances =
    expanded.expansion.kind === "single"
      ? Instances.of({ value: unknownAttributes(block) })
      : unlistedInstances(block, expanded);
  const afterwards = { ...site, self: unknownInstance(block), own: instances };
  const verdicts = await Promise.all([
    validateArguments(pass, site, block),
    report(site, [...ignoredPathProblems(block), ...module.static.uses(resource.replaceTriggeredBy).diagnostics]),
    checkConditionsAreSound(site, resource.preconditions),
    checkConditionsAreSound(afterwards, resource.postconditions),
    ...block.provisioners.map((provisioner) => validateProvisioner(afterwards, provisioner)),
  ]);
  return verdicts.includes(false) ? undefined : instances;
}

/** Known to be an object, so that `keys()` and the like work on it, as they do in Terraform. */
function unknownAttributes(block: Block) {
  return withMarks(
    objectOfType(blockType(block.schema.block), (_name, type) => unknownValue(type)),
    unknownInstance(block).marks,
  );
}

async function validateArguments(pass: Pass, site: Site, block: Block): Promise<boolean> {
  const { run } = pass;
  const config = await evaluateBody(site, block.body);
  const provider = config && run.take(await run.providers.any(block.provider.source));
  const address = instanceAddress(site.module.address, block.resource.name, undefined);
  const subject = provider && subjectFor(pass, address, block.provider, provider);
  if (!config || !subject || run.mustStop()) return false;
  return run.report(await run.slots.run(() => validateInstance(subject, config.value)));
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
  if (!provisioner) return report(site, [unknownProvisioner(block)]);
  const [config, connected] = await Promise.all([
    evaluateBody(site, body),
    connection ? evaluateBody(site, connection) : true,
  ]);
  const problems = config ? provisioner.validate(withoutMarksDeep(config.value)) : [];
  const placed = problems.map(({ path, ...problem }) => ({
    ...problem,
    range: path ? body.rangeOf(path) : block.range,
  }));
  return report(site, placed) && config !== undefined && connected !== undefined;
}
