import { actionName } from "@planwalk/addrs/internal";
import { type Diagnostic, error, type Range, warning } from "@planwalk/diagnostics/internal";
import type { Block, Body } from "@planwalk/hcl/internal";
import { checkTriggeredActions } from "../blocks/action.ts";
import { readCheck } from "../blocks/check.ts";
import { Content, type Grammar } from "../blocks/content.ts";
import { checkImports, readImport } from "../blocks/import.ts";
import { type DeclaredCall, readModuleCall } from "../blocks/module-call.ts";
import { readMoved } from "../blocks/moved.ts";
import { readOutput } from "../blocks/output.ts";
import { overrideProvider, readProvider } from "../blocks/provider.ts";
import { configurationName, type Requirements } from "../blocks/provider-reference.ts";
import { withSharedConnection } from "../blocks/provisioner.ts";
import { readRemoved } from "../blocks/removed.ts";
import { declaredName, readAction, readResource } from "../blocks/resource.ts";
import { readSettings, type Settings } from "../blocks/settings.ts";
import { readVariable } from "../blocks/variable.ts";
import { isOverrideFile } from "../files/names.ts";
import type { Dialect } from "../model/dialect.ts";
import type { Action, Check, Local, Module, Output, ProviderBlock, Resource, Variable } from "../model/module.ts";
import { Declarations } from "./declarations.ts";

/** A module as its own files tell it, before the modules that it calls are found. */
export interface DeclaredModule extends Omit<Module, "calls">, Settings {
  readonly calls: ReadonlyMap<string, DeclaredCall>;
}

const NAMED = ["name"];
const TYPED = ["type", "name"];
const FILE: Grammar = {
  blocks: {
    terraform: [],
    provider: NAMED,
    variable: NAMED,
    locals: [],
    output: NAMED,
    module: NAMED,
    resource: TYPED,
    data: TYPED,
    ephemeral: TYPED,
    check: NAMED,
    moved: [],
    removed: [],
    import: [],
    action: TYPED,
    list: TYPED,
  },
};

function emptyTables(diagnostics: Diagnostic[]) {
  return {
    variables: new Declarations<Variable>("variable", diagnostics),
    locals: new Declarations<Local>("local value", diagnostics),
    outputs: new Declarations<Output>("output", diagnostics),
    calls: new Declarations<DeclaredCall>("module call", diagnostics),
    resources: new Declarations<Resource>("resource", diagnostics),
    actions: new Declarations<Action>("action", diagnostics),
    providers: new Declarations<ProviderBlock>("provider configuration", diagnostics),
    checks: new Declarations<Check>("check", diagnostics),
  };
}

type Tables = ReturnType<typeof emptyTables>;

function localsIn(file: Content): Local[] {
  return file.blocks("locals").flatMap(({ body }) => {
    const { attributes, diagnostics } = body.readAttributes();
    file.diagnostics.push(...diagnostics);
    return [...attributes.values()];
  });
}

function nameOf(block: Block): string {
  return block.labels[0] ?? "";
}

function declareAll(file: Content, tables: Tables, requirements: Requirements): void {
  const { diagnostics } = file;
  for (const local of localsIn(file)) tables.locals.declare(local.name, local);
  for (const block of file.blocks("variable"))
    tables.variables.declare(nameOf(block), readVariable(block, diagnostics));
  for (const block of file.blocks("output")) tables.outputs.declare(nameOf(block), readOutput(block, diagnostics));
  for (const block of file.blocks("module")) tables.calls.declare(nameOf(block), readModuleCall(block, diagnostics));
  for (const block of file.blocks("provider")) {
    const provider = readProvider(block, requirements, diagnostics);
    tables.providers.declare(configurationName(provider.localName, provider.alias), provider);
  }
  for (const block of file.blocks("resource", "data", "ephemeral")) {
    const resource = readResource(block, requirements, diagnostics);
    tables.resources.declare(resource.name.text, resource);
  }
  for (const block of file.blocks("action")) {
    const action = readAction(block, requirements, diagnostics);
    tables.actions.declare(action.name.text, action);
  }
  for (const block of file.blocks("check")) {
    const check = readCheck(block, requirements, diagnostics);
    tables.checks.declare(check.name, check);
    if (check.dataSource) tables.resources.declare(check.dataSource.name.text, check.dataSource);
  }
}

function overrideAll(file: Content, tables: Tables, requirements: Requirements): void {
  const { diagnostics } = file;
  const amend = <T extends { readonly range: Range }>(
    type: string,
    table: Declarations<T>,
    read: (block: Block, diagnostics: Diagnostic[], base: T) => T,
  ) => {
    for (const block of file.blocks(type)) {
      table.override(nameOf(block), block.range, (base) => read(block, diagnostics, base));
    }
  };
  amend("variable", tables.variables, readVariable);
  amend("output", tables.outputs, readOutput);
  amend("module", tables.calls, readModuleCall);
  for (const local of localsIn(file)) tables.locals.override(local.name, local.range, () => local);
  for (const block of file.blocks("provider")) {
    const provider = readProvider(block, requirements, diagnostics);
    const name = configurationName(provider.localName, provider.alias);
    // A default configuration exists even where no block spells it out.
    if (!provider.alias && !tables.providers.byName.has(name)) tables.providers.declare(name, provider);
    else tables.providers.override(name, block.range, (base) => overrideProvider(base, provider));
  }
  for (const block of file.blocks("resource", "data")) {
    const { text } = declaredName(block);
    tables.resources.override(text, block.range, (base) => readResource(block, requirements, diagnostics, base));
  }
  for (const block of file.blocks("action")) {
    const { text } = actionName(nameOf(block), block.labels[1] ?? "");
    tables.actions.override(text, block.range, (base) => readAction(block, requirements, diagnostics, base));
  }
  for (const { type, range } of file.blocks("check", "moved", "import")) {
    diagnostics.push(error(`Cannot override "${type}" blocks`, "Move this one to an ordinary file.", range));
  }
  for (const { type, range } of file.blocks("ephemeral")) {
    const detail = `As in Terraform, "${type}" blocks are taken only from ordinary files.`;
    diagnostics.push(warning("No effect in an override file", detail, range));
  }
}

/** `bodies` are those of the module's files, in the order of their names. */
export function readModule(bodies: readonly Body[], dialect: Dialect, diagnostics: Diagnostic[]): DeclaredModule {
  const primary: Content[] = [];
  const overrides: Content[] = [];
  for (const body of bodies) {
    const file = Content.closed(body, FILE, diagnostics);
    for (const { type, range } of file.blocks("list"))
      file.report(`Unsupported "${type}" block`, "Planwalk does not support list queries.", range);
    (isOverrideFile(body.range.file.name) ? overrides : primary).push(file);
  }
  const primaryBlocks = (type: string) => primary.flatMap((file) => file.blocks(type));

  // Settings come first, because they say which provider each local name means.
  const settings = overrides.reduce(
    (base, file) => readSettings(file.blocks("terraform"), dialect.registry, diagnostics, base),
    readSettings(primaryBlocks("terraform"), dialect.registry, diagnostics),
  );
  const tables = emptyTables(diagnostics);
  for (const file of primary) declareAll(file, tables, settings.requiredProviders);
  for (const file of overrides) overrideAll(file, tables, settings.requiredProviders);

  const resources = new Map([...tables.resources.byName].map(([name, one]) => [name, withSharedConnection(one)]));
  const withOverriddenData = (check: Check): Check => ({
    ...check,
    dataSource: check.dataSource && resources.get(check.dataSource.name.text),
  });
  const imports = primaryBlocks("import").flatMap((block) => readImport(block, diagnostics) ?? []);
  diagnostics.push(...checkImports({ imports, resources }));
  for (const { actionTriggers = [] } of resources.values())
    diagnostics.push(...checkTriggeredActions(actionTriggers, tables.actions.byName));
  return {
    ...settings,
    dialect,
    actions: tables.actions.byName,
    variables: tables.variables.byName,
    locals: tables.locals.byName,
    outputs: tables.outputs.byName,
    calls: tables.calls.byName,
    providers: tables.providers.byName,
    resources,
    checks: new Map([...tables.checks.byName].map(([name, check]) => [name, withOverriddenData(check)])),
    moved: primaryBlocks("moved").flatMap((block) => readMoved(block, diagnostics) ?? []),
    // Terraform passes over one in an override file, and so destroys what it was to keep.
    removed: [...primary, ...overrides]
      .flatMap((file) => file.blocks("removed"))
      .flatMap((block) => readRemoved(block, diagnostics) ?? [])
      .map(withSharedConnection),
    imports,
  };
}
