import { compareInstances, type ModuleAddress, type ResourceName } from "@planwalk/addrs/internal";
import { type Outcome, ok } from "@planwalk/diagnostics";
import { markedValue, type SchemaLookup, Showing, type State, type StoredInstance } from "@planwalk/states/internal";
import type { SecretTexts } from "@planwalk/values/internal";
import { compareStrings, quote, sortedByKey } from "@planwalk/values/internal";
import { compareBlocks } from "./diff/compare-block.ts";
import { compareValues } from "./diff/compare-value.ts";
import { printBlock, printMembers } from "./diff/print.ts";
import { withCopiesMarked } from "./secrets/copies.ts";
import { storedSecrets } from "./secrets/stored.ts";
import { escapeLine } from "./text/escape.ts";
import type { Style } from "./text/style.ts";

/** `resource "type" "name"` */
export function blockHeader({ mode, type, name }: ResourceName): string {
  return `${mode === "managed" ? "resource" : mode} ${quote(type)} ${quote(name)}`;
}

/**
 * As `state show` prints it. It fails if the provider's schema is missing or of another version. Given the `states` that it
 * is among, it hides the secrets that reached it through other objects.
 */
export function renderInstance(
  instance: StoredInstance,
  schemas: SchemaLookup,
  style: Style,
  states: Iterable<State> = [],
): Outcome<string> {
  return instanceText(instance, schemas, style, storedSecrets(states, schemas));
}

function instanceText(
  instance: StoredInstance,
  schemas: SchemaLookup,
  style: Style,
  secrets: SecretTexts,
): Outcome<string> {
  const decoded = Showing.decodeInstance(instance, schemas);
  if (!decoded.ok) return decoded;
  const { address } = instance;
  const texts = decoded.value.objects.map(({ value, status, deposedKey }) => {
    const note = deposedKey ? ` (deposed object ${escapeLine(deposedKey)})` : status === "tainted" ? " (tainted)" : "";
    const { block } = decoded.value.schema;
    const shown = secrets.mark(withCopiesMarked(value, block, [value]));
    const body = printBlock(compareBlocks(shown, shown, [], block), { ...style, full: true }, -1);
    return `# ${escapeLine(address.text)}:${note}\n${blockHeader(address.resource)} ${body}\n`;
  });
  return ok(texts.join("\n"));
}

function outputLines(state: State, style: Style, secrets: SecretTexts): string {
  const lines = [...sortedByKey(state.outputs)].map(([name, output]) => {
    const value = secrets.mark(markedValue(output));
    const member = { name: escapeLine(name), diff: compareValues(value, value) };
    return printMembers([member], { ...style, full: true }, -1, { noun: "output", showsNull: false });
  });
  return lines.join("");
}

/** Modules go by their text, step by step, so that each is followed by those inside it. */
function compareModuleNames(a: ModuleAddress, b: ModuleAddress): number {
  return a === b ? 0 : compareStrings(`${a.text}.`, `${b.text}.`);
}

/** As `show` prints it. */
export function renderState(state: State, schemas: SchemaLookup, style: Style): Outcome<string> {
  const paragraphs = stateParagraphs(state, schemas, style);
  return paragraphs.ok ? ok(paragraphs.value.join("\n")) : paragraphs;
}

/** The same, to be printed with an empty line between each two. Together they may be too long for one string. */
export function stateParagraphs(state: State, schemas: SchemaLookup, style: Style): Outcome<string[]> {
  return paragraphsHiding(storedSecrets([state], schemas), state, schemas, style);
}

export function paragraphsHiding(
  secrets: SecretTexts,
  state: State,
  schemas: SchemaLookup,
  style: Style,
): Outcome<string[]> {
  if (state.isEmpty) return ok(["The state is empty: it tracks no resources and has no outputs.\n"]);
  const parts: string[] = [];
  let module: string | undefined;
  const instances = [...state.instances()].sort(
    (a, b) => compareModuleNames(a.address.module, b.address.module) || compareInstances(a.address, b.address),
  );
  for (const instance of instances) {
    const text = instanceText(instance, schemas, style, secrets);
    if (!text.ok) return text;
    parts.push(module === undefined || module === instance.address.module.text ? text.value : `\n${text.value}`);
    module = instance.address.module.text;
  }
  if (state.outputs.size > 0) parts.push(`\nOutputs:\n${outputLines(state, style, secrets)}\n`);
  return ok(parts);
}
