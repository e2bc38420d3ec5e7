import { error, failed, hasErrors, type Outcome, ok, type Range, type SourceFile } from "@planwalk/diagnostics";
import type { Attribute, Block, Body } from "../body/body.ts";
import { parseNative } from "../parse/parse.ts";
import { type Bookmark, Draft, type Item, itemsOf, type Splice } from "./draft.ts";
import { endOfLine, fitted, followsGap, hasHeredoc, indentAt, lineEndOf, removalOf, unfolding } from "./lines.ts";
import { checkedBlock, checkedExpression, checkedName, headerText } from "./pieces.ts";

const extentOf = ({ range, body }: Block): Range => ({ ...range, end: body.range.end });

/** The attributes and blocks of a file or a block. A wrong argument throws, and changes nothing. */
export abstract class EditableBody {
  constructor(protected readonly draft: Draft) {}

  /** As it is now. */
  protected abstract get body(): Body;
  protected abstract get items(): readonly Item[];
  /** Of a line that is added where there is no other. */
  protected abstract get defaultIndent(): string;
  /** Makes room for more lines, and gives the place below the last item. */
  protected abstract openEnd(call: string): number;

  /** The attributes as they are now, by name. */
  get attributes(): ReadonlyMap<string, Attribute> {
    return this.body.readAll().attributes;
  }

  /** Those of a type whose labels start with the given ones, or else all. They stay usable through other edits. */
  blocks(type?: string, ...labels: readonly string[]): EditableBlock[] {
    const fits = ({ header }: Item) =>
      header && (type ?? header.type) === header.type && labels.every((label, at) => label === header.labels[at]);
    return this.items.filter(fits).map(({ start }) => new EditableBlock(this.draft, start));
  }

  /** Replaces an attribute's expression, or adds the attribute below the last one. `toHcl` gives the text for a value. */
  setAttribute(name: string, expression: string): void {
    const call = "setAttribute";
    checkedName(call, "name", name);
    const code = checkedExpression(call, expression);
    const endsLine = hasHeredoc(code);
    if (!this.attributes.has(name)) {
      const end = this.openEnd(call);
      const last = [...this.attributes.values()].at(-1);
      this.#insert(call, (last && endOfLine(this.draft.file.text, last.range.end)) ?? end, `${name} = ${code}`);
      return;
    }
    if (endsLine) this.openEnd(call);
    const { range, expression: old } = this.#attribute(call, name);
    const { text } = range.file;
    const lineEnd = lineEndOf(text);
    // Nothing may follow a heredoc's marker, so a comment there moves to the next line.
    const after = endsLine && !/^\r?\n/.test(text.slice(range.end, range.end + 2)) ? lineEnd : "";
    const replacement = fitted(code, indentAt(text, range.start), lineEnd) + after;
    this.draft.change(call, { start: old.range.start, end: range.end, text: replacement });
  }

  renameAttribute(name: string, newName: string): void {
    const call = "renameAttribute";
    const { start, end } = this.#attribute(call, name).nameRange;
    const text = checkedName(call, "newName", newName);
    if (text !== name && this.attributes.has(text))
      throw new TypeError(`${call}() would break ${this.draft.file.name}: "${text}" is already set.`);
    this.draft.change(call, { start, end, text });
  }

  /** Comments above it stay. */
  removeAttribute(name: string): void {
    this.draft.change("removeAttribute", removalOf(this.#attribute("removeAttribute", name).range));
  }

  /** Adds an empty block at the end, and gives it. */
  addBlock(type: string, labels: readonly string[] = []): EditableBlock {
    const header = headerText("addBlock", type, labels);
    const at = this.openEnd("addBlock");
    const hasItems = this.items.length > 0 && !followsGap(this.draft.file.text, at);
    return new EditableBlock(this.draft, this.#insert("addBlock", at, `${header} {}`, hasItems));
  }

  #attribute(call: string, name: string): Attribute {
    const attribute = this.attributes.get(name);
    if (!attribute) throw new TypeError(`${call}(): there is no attribute with the name ${JSON.stringify(name)}.`);
    return attribute;
  }

  /** Gives where the code starts. */
  #insert(call: string, at: number, code: string, isSetApart = false): number {
    const { text } = this.draft.file;
    const lineEnd = lineEndOf(text);
    const [first] = this.items;
    const indent = first ? indentAt(text, first.start) : this.defaultIndent;
    const isInLine = at > 0 && !/[\n\ufeff]/.test(text.charAt(at - 1));
    const lead = lineEnd.repeat(Number(isInLine) + Number(isSetApart)) + indent;
    this.draft.change(call, { start: at, end: at, text: lead + fitted(code, indent, lineEnd) + lineEnd });
    return at + lead.length;
  }
}

/** A file that is being edited. */
export class EditableFile extends EditableBody {
  /** With all edits so far. */
  get text(): string {
    return this.draft.file.text;
  }

  protected get body(): Body {
    return this.draft.body;
  }

  protected get items(): readonly Item[] {
    return this.draft.items;
  }

  protected get defaultIndent(): string {
    return "";
  }

  protected openEnd(): number {
    return this.text.length;
  }
}

/** A block of a file that is being edited. */
export class EditableBlock extends EditableBody {
  readonly #bookmark: Bookmark;

  constructor(draft: Draft, start: number) {
    super(draft);
    this.#bookmark = draft.bookmark(start);
  }

  get type(): string {
    return this.#block.type;
  }

  get labels(): readonly string[] {
    return this.#block.labels;
  }

  /** Changes the header alone: references to the block stay as they are. */
  rename(type: string, labels: readonly string[] = this.labels): void {
    const { range, labels: old, type: oldType } = this.#block;
    const header = headerText("rename", type, labels);
    const keepsLabels = labels.length === old.length && labels.every((label, at) => label === old[at]);
    const splice: Splice = keepsLabels
      ? { start: range.start, end: range.start + oldType.length, text: type }
      : { start: range.start, end: range.end, text: header };
    this.draft.change("rename", splice);
  }

  /** Puts the text of another block in its place. */
  replace(code: string): void {
    const { file, start, end } = extentOf(this.#block);
    const text = fitted(checkedBlock("replace", code), indentAt(file.text, start), lineEndOf(file.text));
    this.draft.change("replace", { start, end, text });
  }

  /** Comments above it stay. */
  remove(): void {
    this.draft.change("remove", removalOf(extentOf(this.#block)));
  }

  get #block(): Block {
    const block = this.draft.blockAt(this.#bookmark);
    if (!block) throw new TypeError("This block has been removed.");
    return block;
  }

  protected get body(): Body {
    return this.#block.body;
  }

  protected get items(): readonly Item[] {
    return itemsOf(this.body);
  }

  protected get defaultIndent(): string {
    return indentAt(this.draft.file.text, this.#block.range.start) + this.draft.indent;
  }

  protected openEnd(call: string): number {
    const { range, body } = this.#block;
    const splice = unfolding(body.range, indentAt(range.file.text, range.start), this.defaultIndent);
    if (splice) this.draft.change(call, splice);
    const from = this.items.at(-1)?.end ?? this.body.range.start + 1;
    return endOfLine(this.draft.file.text, from) ?? from;
  }
}

/** Opens a file in the native syntax for editing. An edit changes nothing outside the attribute or block that it names. */
export function editFile(file: SourceFile): Outcome<EditableFile> {
  if (typeof file?.name !== "string" || typeof file.text !== "string")
    throw new TypeError("editFile(): file must have a name and a text, both strings.");
  if (file.name.endsWith(".json"))
    return failed([error("Cannot edit JSON", `Only the native syntax can be edited, and ${file.name} is JSON.`)]);
  const { body, diagnostics } = parseNative(file);
  return hasErrors(diagnostics) ? failed(diagnostics) : ok(new EditableFile(new Draft(file, body)), diagnostics);
}
