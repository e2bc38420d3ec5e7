import type { Target } from "@planwalk/addrs";
import { type Config, type Import, moduleAt } from "@planwalk/configs/internal";
import {
  allOf,
  error,
  FAILED,
  failed,
  hasErrors,
  type OrFailed,
  type Outcome,
  ok,
} from "@planwalk/diagnostics/internal";
import { formatSource } from "@planwalk/hcl";
import { enclosed } from "@planwalk/hcl/internal";
import type { Subject } from "@planwalk/lifecycle";
import { importObject, planInstance } from "@planwalk/lifecycle/internal";
import type { LiveObject, State } from "@planwalk/states";
import { withoutMarksDeep } from "@planwalk/values/internal";
import type { EngineOptions, InputValues } from "../basics/options.ts";
import type { Slots } from "../basics/slots.ts";
import type { Program } from "../program/program.ts";
import { usersOf } from "../program/reach.ts";
import { mayBeInScope } from "../program/targeting.ts";
import { importWalk } from "../stored/import-walk.ts";
import { evaluateImport } from "../walk/import-requests.ts";
import { withOperation } from "../walk/operation.ts";
import { closingEphemerals, type Walk } from "../walk/walk.ts";
import { bodyLines } from "./block-text.ts";
import { findConfig, type Judge } from "./search.ts";

const HEADING =
  "# Written by Planwalk from the objects to import. Review it, and move the blocks to where they belong.\n";

/** The imports that have no resource block. It fails unless one can be written for each. */
export function importsToGenerate(config: Config): Outcome<readonly Import[]> {
  const declares = ({ resource: { module, resource } }: Import) =>
    moduleAt(config, module)?.module.resources.has(resource.text);
  const lacking = config.root.module.imports.filter((block) => !declares(block));
  const refusals = lacking
    .filter(
      ({ to, resource, forEach }) =>
        forEach || resource.module.names.length > 0 || to.steps.at(-1)?.kind !== "attribute",
    )
    .map(({ to, resource }) => {
      const detail = `A block is generated only for a single resource of the root module. Write the one for ${resource.text} by hand.`;
      return error("Cannot generate this block", detail, to.range);
    });
  return refusals.length > 0 ? failed(refusals) : ok(lacking);
}

export function resourceText({ resource: { resource }, provider }: Import, lines: readonly string[] = []): string {
  const meta = provider ? [`provider = ${provider.text}`, ...(lines.length > 0 ? [""] : [])] : [];
  return `resource "${resource.type}" "${resource.name}" ${enclosed("{}", [...meta, ...lines])}\n`;
}

interface GenerateOptions extends EngineOptions {
  readonly state: State;
  readonly variables: InputValues;
  /** The configuration has an empty block for each, so that whatever refers to one is valid. */
  readonly imports: readonly Import[];
  readonly targets: readonly Target[];
}

/** The text of a file with a resource block for each import, which describes the object as it is. It is empty if none is needed. */
export async function generateBlocks(options: GenerateOptions): Promise<Outcome<string>> {
  const state = options.state.clone();
  const { result, diagnostics } = await withOperation(options, state, async (operation) => {
    if (operation.reporter.hasErrors) return FAILED;
    const walk = importWalk(operation, state, options.variables);
    const needed = options.imports.filter((block) => isNeeded(walk.program, options.targets, block));
    let texts: OrFailed<string>[] = [];
    await closingEphemerals(walk, async () => {
      texts = await Promise.all(needed.map((block) => generateBlock(walk, operation.slots, state, block)));
    });
    return allOf(texts);
  });
  if (!result || hasErrors(diagnostics)) return failed(diagnostics);
  if (result.length === 0) return ok("");
  // The plan that follows gives the warnings again.
  return formatSource({ name: "<generated>", text: [HEADING, ...result].join("\n") });
}

/** An import that the targets leave out needs a block only if something refers to that. */
function isNeeded({ graph, blocks }: Program, targets: readonly Target[], { resource }: Import): boolean {
  const block = blocks.get(resource.text);
  const vertex = block && graph.vertexOf(block.named);
  const users = vertex ? usersOf(graph, vertex) : [];
  return mayBeInScope(targets, resource) || users.some(({ kind }) => kind !== "module");
}

async function generateBlock(walk: Walk, slots: Slots, state: State, declared: Import): Promise<OrFailed<string>> {
  const { program, root, reporter } = walk;
  const refuse = (detail: string) => reporter.fail(error("Cannot generate this block", detail, declared.to.range));
  const block = program.blocks.get(declared.resource.text);
  const [request] = (block && (await evaluateImport(root, declared, block))) || [];
  if (block?.providerKey) return refuse("Its provider has for_each. Write the block by hand.");
  const provider = block && request && (await walk.provider(block.provider));
  if (!provider) return FAILED;
  const { address, id, identity, blockedBy } = request;
  if (!address || blockedBy || !provider.isWhollyKnown)
    return refuse(
      "This import or its provider needs a value that is not known yet. Apply what gives that value first.",
    );
  if (state.instance(address)?.current)
    return refuse(`The state already has ${address.text}. Write its block by hand, or remove it from the state first.`);

  const subject = walk.subjectOf(address, block.provider, provider.provider);
  if (!subject) return FAILED;
  return slots.run(async () => {
    const imported = reporter.take(await importObject(subject, { id, identity }));
    if (!imported) return FAILED;
    if (!imported.object) return refuse("The provider cannot read the object yet. Apply what it waits for first.");
    const { block: schema } = subject.schema;
    const config = await findConfig(
      schema,
      withoutMarksDeep(imported.object.value),
      judgeFor(subject, imported.object),
    );
    return resourceText(declared, bodyLines(schema, config));
  });
}

function judgeFor(subject: Subject, object: LiveObject): Judge {
  const rules = { ignoreChanges: [], createBeforeDestroy: false, preventDestroy: false };
  return async (config) => {
    const planned = await planInstance(subject, { config, ...rules }, object);
    if (planned.ok) return { errors: 0, planned: withoutMarksDeep(planned.value.change.after) };
    return { errors: planned.diagnostics.filter(({ severity }) => severity === "error").length };
  };
}
