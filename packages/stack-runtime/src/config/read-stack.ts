import {
  DIALECTS,
  type LoadOptions,
  type Output,
  Reading,
  type RequiredProvider,
  type Variable,
} from "@planwalk/configs/internal";
import { type Diagnostic, error, formatPlace, type Range, type SourceFile } from "@planwalk/diagnostics";
import type { Block } from "@planwalk/hcl/internal";
import { type Follower, readComponent, readRemoved, readStackCall } from "./calls.ts";
import { providerTypes, readOutput, readProvider, readVariable } from "./declarations.ts";
import type { Declaration, Removed, StackNode } from "./model.ts";
import { readMoved } from "./moved.ts";

/** The functions that constants may call, and the bounds on what is read. */
export type Language = Pick<LoadOptions, "functions" | "limits" | "dialect">;

const BLOCKS = {
  required_providers: [],
  variable: ["name"],
  locals: [],
  output: ["name"],
  provider: ["type", "name"],
  component: ["name"],
  stack: ["name"],
  removed: [],
  moved: [],
};

/** The top-level blocks of some files, whose types `blocks` maps to the names of their labels. */
export function blocksOf(
  files: readonly SourceFile[],
  blocks: Readonly<Record<string, readonly string[]>>,
  { limits }: Language,
  diagnostics: Diagnostic[],
): Block[] {
  return files.flatMap((file) => {
    const parsed = Reading.parseFile(file, limits);
    diagnostics.push(...parsed.diagnostics);
    if (parsed.diagnostics.length > 0) return [];
    return Reading.Content.closed(parsed.body, { blocks }, diagnostics).blocks(...Object.keys(blocks));
  });
}

/** Adds a declaration, unless the name is taken. */
export function declare<T extends { readonly range: Range }>(
  into: Map<string, T>,
  name: string,
  declaration: T | undefined,
  diagnostics: Diagnostic[],
): void {
  const earlier = into.get(name);
  if (declaration && earlier) {
    const detail = `"${name}" is declared at ${formatPlace(earlier.range)} already.`;
    diagnostics.push(error("Declared twice", detail, declaration.range));
  } else if (declaration) into.set(name, declaration);
}

export function readStack(
  dir: string,
  files: readonly SourceFile[],
  language: Language,
  follower: Follower,
): StackNode {
  const { diagnostics } = follower;
  const blocks = blocksOf(files, BLOCKS, language, diagnostics);
  const requiredProviders = new Map<string, RequiredProvider>();
  for (const block of blocks.filter(({ type }) => type === "required_providers")) {
    for (const [name, required] of Reading.readRequiredProviders(
      block,
      diagnostics,
      DIALECTS[language.dialect ?? "terraform"].dialect.registry,
    ))
      declare(requiredProviders, name, required, diagnostics);
  }

  const types = providerTypes(requiredProviders);
  const variables = new Map<string, Variable>();
  const named = new Map<string, Declaration>();
  const outputs = new Map<string, Output>();
  const removed: Removed[] = [];
  for (const block of blocks) {
    const name = block.labels.join(".");
    const add = (declaration: Declaration | undefined, key = `${block.type}.${name}`) =>
      declare(named, key, declaration, diagnostics);
    if (block.type === "variable") {
      const variable = readVariable(block, types, diagnostics);
      variables.set(name, variable);
      add({ kind: "variable", variable, range: block.range }, `var.${name}`);
    } else if (block.type === "locals") {
      const content = block.body.readAttributes();
      diagnostics.push(...content.diagnostics);
      for (const local of content.attributes.values()) add({ kind: "local", ...local }, `local.${local.name}`);
    } else if (block.type === "provider") add(readProvider(block, requiredProviders, diagnostics));
    else if (block.type === "component") add(readComponent(block, follower));
    else if (block.type === "stack") add(readStackCall(block, follower));
    else if (block.type === "output") declare(outputs, name, readOutput(block, types, diagnostics), diagnostics);
    else if (block.type === "removed") {
      const read = readRemoved(block, removed.length + 1, follower);
      if (read) removed.push(read);
    }
  }
  const moved = blocks.flatMap((block) => (block.type === "moved" && readMoved(block, diagnostics)) || []);
  return { dir, requiredProviders, variables, named, outputs, removed, moved };
}
