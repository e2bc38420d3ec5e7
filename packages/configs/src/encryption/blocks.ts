import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import type { Block, Body, Expression } from "@planwalk/hcl/internal";
import { Content } from "../blocks/content.ts";
import { overriddenBody } from "../blocks/layered-body.ts";

/** A `state`, `plan`, `default` or `remote_state_data_source` block, or a `fallback` in one. */
export interface TargetBlock {
  readonly method: Expression | undefined;
  readonly fallback: TargetBlock | undefined;
  readonly isEnforced: boolean;
  readonly range: Range;
}

/** What the `encryption` blocks say, each laid over those before it. */
export interface EncryptionBlocks {
  /** Key providers and methods, by address. */
  readonly named: Map<string, Pick<Block, "type" | "labels" | "body" | "range">>;
  /** By `state`, `plan`, `default` or `remote_state_data_source.NAME`. */
  readonly targets: Map<string, TargetBlock>;
}

const TYPED = ["type", "name"];
const GRAMMAR = { blocks: { key_provider: TYPED, method: TYPED, state: [], plan: [], remote_state_data_sources: [] } };
const REMOTE_GRAMMAR = { blocks: { default: [], remote_state_data_source: ["name"] } };

function readTarget({ type, body, range }: Block, diagnostics: Diagnostic[], base?: TargetBlock): TargetBlock {
  const optional = type === "state" || type === "plan" ? ["method", "enforced"] : ["method"];
  const content = Content.closed(body, { optional, blocks: { fallback: [] } }, diagnostics);
  const fallback = content.single("fallback");
  return {
    method: content.expression("method") ?? base?.method,
    fallback: fallback ? readTarget(fallback, diagnostics) : base?.fallback,
    // The environment can add to the protection that the files ask for, but not take it away.
    isEnforced: content.flag("enforced") === true || base?.isEnforced === true,
    range: base?.range ?? range,
  };
}

export function readEncryptionBlocks(bodies: readonly Body[], diagnostics: Diagnostic[]): EncryptionBlocks {
  const { named, targets }: EncryptionBlocks = { named: new Map(), targets: new Map() };
  for (const body of bodies) {
    const content = Content.closed(body, GRAMMAR, diagnostics);
    const remote = content.single("remote_state_data_sources");
    const remotes = remote
      ? Content.closed(remote.body, REMOTE_GRAMMAR, diagnostics).blocks(...Object.keys(REMOTE_GRAMMAR.blocks))
      : [];
    const seen = new Set<string>();
    for (const block of [...content.blocks("key_provider", "method", "state", "plan"), ...remotes]) {
      const address = [block.type, ...block.labels].join(".");
      const { range } = block.labels.length < TYPED.length ? block : body;
      if (seen.has(address))
        diagnostics.push(error("Invalid encryption settings", `${address} is declared twice.`, range));
      seen.add(address);
      const base = named.get(address);
      if (block.labels.length < TYPED.length)
        targets.set(address, readTarget(block, diagnostics, targets.get(address)));
      else named.set(address, base ? { ...base, body: overriddenBody(base.body, block.body) } : block);
    }
  }
  return { named, targets };
}
