import { Reading } from "@planwalk/configs/internal";
import type { Diagnostic, Range } from "@planwalk/diagnostics/internal";
import type { Block } from "@planwalk/hcl/internal";
import type { TestFile, TestProvider } from "./model.ts";
import {
  type MockFolders,
  OVERRIDE_BLOCKS,
  type ParsedFile,
  readMock,
  readOverrides,
  reportRepeat,
} from "./read-mocks.ts";
import { readRun, readVariables } from "./read-run.ts";

const FILE = {
  blocks: {
    test: [],
    run: ["name"],
    variables: [],
    variable: ["name"],
    provider: ["name"],
    mock_provider: ["name"],
    ...OVERRIDE_BLOCKS,
  },
};

export function readTestFile({ source, body }: ParsedFile, folders: MockFolders, diagnostics: Diagnostic[]): TestFile {
  const content = Reading.Content.closed(body, FILE, diagnostics);
  const settings = content.single("test");
  const isParallel =
    settings && Reading.Content.closed(settings.body, { optional: ["parallel"] }, diagnostics).flag("parallel");

  function byName<T>(types: readonly string[], read: (block: Block) => readonly [string, T]): Map<string, T> {
    const places = new Map<string, Range>();
    return new Map(
      content.blocks(...types).map((block) => {
        const entry = read(block);
        const first = places.get(entry[0]);
        if (first) reportRepeat(diagnostics, `a ${types[0]} "${entry[0]}"`, first, block.range);
        else places.set(entry[0], block.range);
        return entry;
      }),
    );
  }

  const variables = readVariables(content);
  const declared = byName(["variable"], (block) => [
    block.labels[0] ?? "",
    Reading.readVariableOfAnyName(block, diagnostics),
  ]);
  for (const { name, range } of declared.values()) {
    const value = variables.get(name);
    if (value) reportRepeat(diagnostics, `a variable "${name}"`, value.range, range);
  }
  return {
    source,
    declared,
    variables,
    providers: byName(["provider", "mock_provider"], (written): [string, TestProvider] => {
      const block = readProvider(written, diagnostics);
      const rest = written.type === "mock_provider" && written.body.readPartial(ALIAS).rest;
      const name = Reading.configurationName(block.localName, block.alias);
      return [name, rest ? { block, mock: readMock({ ...written, body: rest }, folders, diagnostics) } : { block }];
    }),
    overrides: readOverrides(content.blocks(...Object.keys(OVERRIDE_BLOCKS)), diagnostics),
    runs: [
      ...byName(["run"], (block) => [block.labels[0] ?? "", readRun(block, isParallel ?? false, diagnostics)]).values(),
    ],
  };
}

const ALIAS = { attributes: [{ name: "alias" }], blocks: [] };

function readProvider(block: Block, diagnostics: Diagnostic[]): TestProvider["block"] {
  // A mock's `source` is a reserved name in a provider block.
  const optional = ["version", "for_each", ...(block.type === "provider" ? [] : ["source"])];
  const content = Reading.Content.open(block.body, { optional }, diagnostics);
  content.refuseReserved("for_each");
  const version = content.attribute("version");
  const detail = "Tests use the version that the module's required_providers allows.";
  if (version) content.report("A version in a test file", detail, version.range);
  return Reading.readProvider({ ...block, body: content.remainder() }, new Map(), diagnostics);
}
