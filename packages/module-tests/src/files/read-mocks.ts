import { Reading } from "@planwalk/configs/internal";
import { type Diagnostic, error, formatPlace, type Range, type SourceFile } from "@planwalk/diagnostics/internal";
import { asKeyword, type Block, type Body } from "@planwalk/hcl/internal";
import type { MockBlock, MockBlocks, Override } from "./model.ts";

/** The mock files in a folder, or nothing if there is no such folder. */
export type MockFolders = (dir: string) => readonly ParsedFile[] | undefined;

export interface ParsedFile {
  readonly source: SourceFile;
  readonly body: Body;
  readonly diagnostics: readonly Diagnostic[];
}

export const OVERRIDE_BLOCKS = { override_resource: [], override_data: [], override_module: [] };
const MOCK_BLOCKS = { mock_resource: ["type"], mock_data: ["type"], override_resource: [], override_data: [] };

const TARGETS: Readonly<Record<string, string>> = {
  override_resource: "a managed resource",
  override_data: "a data source",
  override_module: "a module call",
};

export function readKeyword<const Word extends string>(
  content: Reading.Content,
  name: string,
  words: readonly Word[],
): Word | undefined {
  const expression = content.expression(name);
  const word = expression && words.find((one) => one === asKeyword(expression));
  if (expression && !word)
    content.report("Unknown keyword", `"${name}" is ${words.join(" or ")}, without quotes.`, expression.range);
  return word;
}

function readIsEarly(content: Reading.Content, inherited: boolean): boolean {
  const during = readKeyword(content, "override_during", ["plan", "apply"]);
  return during ? during === "plan" : inherited;
}

export function reportRepeat(diagnostics: Diagnostic[], what: string, first: Range, second: Range): void {
  diagnostics.push(error("Written twice", `There is ${what} at ${formatPlace(first)} already.`, second));
}

export function readOverrides(blocks: readonly Block[], diagnostics: Diagnostic[], isEarly = false): Override[] {
  const overrides = new Map<string, Override>();
  for (const block of blocks.filter(({ type }) => type in TARGETS)) {
    const override = readOverride(block, diagnostics, isEarly);
    const first = override && overrides.get(override.target.text);
    if (first) reportRepeat(diagnostics, `an override of ${first.target.text}`, first.range, block.range);
    else if (override) overrides.set(override.target.text, override);
  }
  return [...overrides.values()];
}

function readOverride(block: Block, diagnostics: Diagnostic[], inherited: boolean): Override | undefined {
  const valuesName = block.type === "override_module" ? "outputs" : "values";
  const content = Reading.Content.closed(
    block.body,
    { optional: ["target", "override_during", valuesName] },
    diagnostics,
  );
  const isEarly = readIsEarly(content, inherited);
  const written = content.expression("target");
  if (!written)
    content.report("Override without a target", `Say which ${TARGETS[block.type]?.slice(2)} it is for.`, block.range);
  const reference = written && Reading.readStaticReference(written, diagnostics);
  const target = reference && Reading.readTarget(reference, diagnostics);
  if (!target) return undefined;

  const kind = target.kind === "module" ? "module" : target.resource.mode.replace("managed", "resource");
  if (block.type === `override_${kind}`)
    return { target, values: content.expression(valuesName), isEarly, range: reference.range };
  content.report(
    "Wrong kind of target",
    `${block.type} takes ${TARGETS[block.type]}, which ${target.text} is not.`,
    reference.range,
  );
  return undefined;
}

function readTypes(blocks: readonly Block[], diagnostics: Diagnostic[], inherited: boolean): Map<string, MockBlock> {
  const types = new Map<string, MockBlock>();
  for (const { type, labels, body, range } of blocks.filter(({ type }) => type.startsWith("mock_"))) {
    const key = `${type === "mock_data" ? "data." : ""}${labels[0]}`;
    const content = Reading.Content.closed(body, { optional: ["defaults", "override_during"] }, diagnostics);
    const first = types.get(key);
    if (first) reportRepeat(diagnostics, `a mock of ${key}`, first.range, range);
    else
      types.set(key, {
        values: content.expression("defaults"),
        isEarly: readIsEarly(content, inherited),
        range,
      });
  }
  return types;
}

/** A block in the test file wins, as a whole, over one of the source folder. */
export function readMock(
  { body, range }: Pick<Block, "body" | "range">,
  folders: MockFolders,
  diagnostics: Diagnostic[],
): MockBlocks {
  const content = Reading.Content.closed(
    body,
    { optional: ["source", "override_during"], blocks: MOCK_BLOCKS },
    diagnostics,
  );
  const isEarly = readIsEarly(content, false);
  const dir = content.text("source");
  const files = dir === undefined ? [] : folders(dir);
  if (!files) content.report("Mock folder not found", `There is no folder "${dir}".`, range);

  const kinds = Object.keys(MOCK_BLOCKS);
  const own = content.blocks(...kinds);
  const shared = (files ?? []).flatMap((file) => {
    diagnostics.push(...file.diagnostics);
    return Reading.Content.closed(file.body, { blocks: MOCK_BLOCKS }, diagnostics).blocks(...kinds);
  });
  return {
    types: new Map([...readTypes(shared, diagnostics, isEarly), ...readTypes(own, diagnostics, isEarly)]),
    overrides: readOverrides(own, diagnostics, isEarly),
    sharedOverrides: readOverrides(shared, diagnostics, isEarly),
    files: (files ?? []).map(({ source }) => source),
  };
}
