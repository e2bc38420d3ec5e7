import { type ConfigAddress, childPath, configAddress } from "@planwalk/addrs/internal";
import type { Import } from "@planwalk/configs/internal";
import type { ConfigGraph, ResourceBlock, StaticModule } from "@planwalk/eval/internal";
import type { Expression } from "@planwalk/hcl";
import type { ResourceSchema } from "@planwalk/schema";
import { connectionSources, type PreparedProvisioner, provisionerSources } from "./provisioners.ts";

/** A resource block with all that is known of it before anything is evaluated. */
export interface Block extends ResourceBlock {
  readonly schema: ResourceSchema;
  readonly provisioners: readonly PreparedProvisioner[];
  readonly imports: readonly PlacedImport[];
  /** The addresses of all the resource blocks that it needs, however indirectly, sorted. */
  dependencies(): readonly string[];
  /** By its own `create_before_destroy`, or that of something which needs it. */
  createsBeforeDestroying(): boolean;
}

/** `graph` is asked only once it has been built from these very blocks. */
export function prepareBlock(
  written: ResourceBlock,
  parts: Pick<Block, "schema" | "provisioners" | "imports">,
  graph: () => ConfigGraph,
): Block {
  return {
    ...written,
    ...parts,
    sources: [...written.sources, ...provisionerSources(parts.provisioners), ...connectionSources(written.resource)],
    outerSources: parts.imports.map(({ module, block }) => ({ module, sources: importSources(block) })),
    dependencies: () => graph().dependenciesOf(graph().vertexOf(written.named)),
    createsBeforeDestroying: () => graph().createsBeforeDestroying(written),
  };
}

/** The expressions of an import block. They are evaluated in the module that has it. */
export function importSources({ to, id, identity, forEach }: Import): Expression[] {
  const keys = to.steps.flatMap((step) => (step.kind === "index" ? [step.key] : []));
  return [...keys, id, identity, forEach].filter((expression) => expression !== undefined);
}

/** An import block, the module that has it, and the block that it is for. */
export interface PlacedImport {
  readonly module: StaticModule;
  readonly block: Import;
  readonly target: ConfigAddress;
}

export function importsIn(modules: Iterable<StaticModule>): PlacedImport[] {
  return [...modules].flatMap((module) =>
    module.node.module.imports.map((block) => {
      const path = block.resource.module.names.reduce((parent, name) => childPath(parent, name), module.node.path);
      return { module, block, target: configAddress(path, block.resource.resource) };
    }),
  );
}
