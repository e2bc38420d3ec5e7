import { hasErrors, type SourceFile } from "@planwalk/diagnostics";
import type { Block, Body } from "../body/body.ts";
import { parseNativePart } from "../parse/parse.ts";

export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Where a block began after a number of splices. */
export interface Bookmark {
  start: number;
  splices: number;
}

/** Where an attribute or a block lies. Only a block has a header. */
export interface Item {
  start: number;
  end: number;
  readonly header?: Pick<Block, "type" | "labels">;
}

/** In the order of the text. */
export function itemsOf(body: Body): Item[] {
  const { attributes, blocks } = body.readAll();
  return [
    ...Array.from(attributes.values(), ({ range: { start, end } }) => ({ start, end })),
    ...blocks.map(({ type, labels, range, body }) => ({
      start: range.start,
      end: body.range.end,
      header: { type, labels },
    })),
  ].sort((a, b) => a.start - b.start);
}

const spliced = (text: string, splice: Splice, offset = 0) =>
  text.slice(0, splice.start - offset) + splice.text + text.slice(splice.end - offset);

const growthOf = ({ start, end, text }: Splice) => text.length - (end - start);

/** A text that always parses, as it changes. Only the part that is changed or asked for is parsed again. */
export class Draft {
  /** One level of it, as the file had it when it was opened. */
  readonly indent: string;
  readonly #history: Splice[] = [];
  /** Of the top level. */
  #items: Item[];
  /** What was parsed last, in the text as it is now. */
  #parsed: { readonly start: number; readonly end: number; readonly body: Body };

  constructor(
    public file: SourceFile,
    body: Body,
  ) {
    this.indent = /^\t/m.test(file.text) && !/^ {2}/m.test(file.text) ? "\t" : "  ";
    this.#items = itemsOf(body);
    this.#parsed = { start: 0, end: file.text.length, body };
  }

  get items(): readonly Readonly<Item>[] {
    return this.#items;
  }

  get body(): Body {
    return this.#bodyAround(0, this.file.text.length);
  }

  /** If the result does not parse, nothing changes. */
  change(call: string, splice: Splice): void {
    const file = { name: this.file.name, text: spliced(this.file.text, splice) };
    const { from, to, start, end } = this.#neighbourhoodOf(splice);
    const text = spliced(this.file.text.slice(start, end), splice, start);
    const { body, diagnostics } = parseNativePart(file, start, text);
    if (hasErrors(diagnostics)) throw new TypeError(`${call}() would break ${file.name}: ${diagnostics[0]?.detail}`);

    const later = this.#items.slice(to);
    for (const item of later) {
      item.start += growthOf(splice);
      item.end += growthOf(splice);
    }
    this.#items = this.#items.slice(0, from).concat(itemsOf(body), later);
    this.#parsed = { start, end: start + text.length, body };
    this.file = file;
    this.#history.push(splice);
  }

  bookmark(start: number): Bookmark {
    return { start, splices: this.#history.length };
  }

  /** Nothing if the block has been removed since. One whose text is replaced is still the same block. */
  blockAt(bookmark: Bookmark): Block | undefined {
    for (const splice of this.#history.slice(bookmark.splices)) {
      const { start, end, text } = splice;
      if (end <= bookmark.start) bookmark.start += growthOf(splice);
      else if (start < bookmark.start || (start === bookmark.start && text === "")) return undefined;
      bookmark.splices++;
    }
    const outer = this.#items.find(({ end }) => end > bookmark.start);
    return outer && blockStartingAt(this.#bodyAround(outer.start, outer.end), bookmark.start);
  }

  #bodyAround(start: number, end: number): Body {
    if (start < this.#parsed.start || end > this.#parsed.end)
      this.#parsed = { start, end, body: parseNativePart(this.file, start, this.file.text.slice(start, end)).body };
    return this.#parsed.body;
  }

  /** The items that a splice touches, and one more on each side. So nothing else can be read differently after it. */
  #neighbourhoodOf(splice: Splice): { from: number; to: number; start: number; end: number } {
    const items = this.#items;
    const before = items.findLastIndex(({ end }) => end < splice.start);
    const after = items.findIndex(({ start }) => start > splice.end);
    const to = after < 0 ? items.length : after + 1;
    const { length } = this.file.text;
    return { from: Math.max(before, 0), to, start: items[before]?.start ?? 0, end: items[after]?.end ?? length };
  }
}

function blockStartingAt(body: Body, at: number): Block | undefined {
  const around = body.readAll().blocks.findLast(({ range }) => range.start <= at);
  return around && (around.range.start === at ? around : blockStartingAt(around.body, at));
}
