import { BUILTIN_PROVIDER } from "@planwalk/addrs";
import { type Output, Reading, type RequiredProvider, type Variable } from "@planwalk/configs/internal";
import { type Diagnostic, didYouMean, error } from "@planwalk/diagnostics/internal";
import { type Block, emptyBody, type MoreTypes } from "@planwalk/hcl/internal";
import { providerType } from "../providers/reference.ts";
import type { ProviderBlock } from "./model.ts";

const { Content, readLabel } = Reading;

export function readVariable(block: Block, types: MoreTypes, diagnostics: Diagnostic[]): Variable {
  const variable = Reading.readVariableOfAnyName(block, diagnostics, undefined, types);
  const refuse = (summary: string, detail: string) => diagnostics.push(error(summary, detail, block.range));
  if (!variable.hasType) refuse("Variable needs a type", "Every variable of a stack states its type. It may be any.");
  if (variable.const || variable.deprecated !== undefined)
    refuse("Not for a stack's variable", '"const" and "deprecated" belong to the variables of a module.');
  return variable;
}

export function readOutput(block: Block, types: MoreTypes, diagnostics: Diagnostic[]): Output | undefined {
  const grammar = { required: ["type", "value"], optional: ["description", "sensitive", "ephemeral"] };
  const content = Content.closed(block.body, grammar, diagnostics);
  const name = readLabel(block, 0, diagnostics);
  const written = content.expression("type");
  const expression = content.expression("value");
  const typing = written && Reading.readTyping(written, diagnostics, types);
  content.text("description");
  const marks = { sensitive: content.flag("sensitive") ?? false, ephemeral: content.flag("ephemeral") ?? false };
  return (
    expression &&
    typing && { name, range: block.range, expression, dependsOn: [], preconditions: [], ...typing, ...marks }
  );
}

export function readProvider(
  block: Block,
  required: ReadonlyMap<string, RequiredProvider>,
  diagnostics: Diagnostic[],
): ProviderBlock | undefined {
  const { range } = block;
  const content = Content.closed(block.body, { optional: ["for_each"], blocks: { config: [] } }, diagnostics);
  const localName = readLabel(block, 0, diagnostics);
  const name = readLabel(block, 1, diagnostics);
  const source = sourceIn(required, localName);
  if (!source) {
    const detail = `The required_providers of this stack have no "${localName}".${didYouMean(localName, required.keys())}`;
    diagnostics.push(error("Provider not declared", detail, range));
    return undefined;
  }
  const body = content.single("config")?.body ?? emptyBody(range);
  return { kind: "provider", localName, name, range, source, body, forEach: content.expression("for_each") };
}

function sourceIn(required: ReadonlyMap<string, RequiredProvider>, localName: string) {
  return required.get(localName)?.source ?? (localName === "terraform" ? BUILTIN_PROVIDER : undefined);
}

/** `providerconfig(aws)` is the type of a reference to a configuration of that provider. */
export function providerTypes(required: ReadonlyMap<string, RequiredProvider>): MoreTypes {
  return (name, localName = "") => {
    if (name !== "providerconfig") return undefined;
    const source = sourceIn(required, localName);
    return source ? providerType(source) : "providerconfig takes a name from this stack's required_providers.";
  };
}
