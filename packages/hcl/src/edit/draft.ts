import { hasErrors, type SourceFile } from "@planwalk/diagnostics";
import type { Block, Body } from "../body/body.ts";
import { parseNative } from "../parse/parse.ts";

export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Where a block began after a number of splices. */
export interface Bookmark {
  readonly start: number;
  readonly splices: number;
}

/** A text that always parses, as it changes. */
export class Draft {
  readonly #history: Splice[] = [];

  constructor(
    public file: SourceFile,
    public body: Body,
  ) {}

  /** Each splice is in the text that the one before it leaves. If the result does not parse, nothing changes. */
  change(call: string, ...splices: readonly Splice[]): void {
    const text = splices.reduce(
      (all, { start, end, text }) => all.slice(0, start) + text + all.slice(end),
      this.file.text,
    );
    const file = { name: this.file.name, text };
    const { body, diagnostics } = parseNative(file);
    if (hasErrors(diagnostics)) throw new TypeError(`${call}() would break ${file.name}: ${diagnostics[0]?.detail}`);
    this.file = file;
    this.body = body;
    this.#history.push(...splices);
  }

  bookmark(start: number): Bookmark {
    return { start, splices: this.#history.length };
  }

  /** Nothing if the block has been removed since. One whose text is replaced is still the same block. */
  blockAt(bookmark: Bookmark): Block | undefined {
    let at = bookmark.start;
    for (const { start, end, text } of this.#history.slice(bookmark.splices)) {
      if (end <= at) at += text.length - (end - start);
      else if (start < at || (start === at && text === "")) return undefined;
    }
    return blockStartingAt(this.body, at);
  }
}

function blockStartingAt(body: Body, at: number): Block | undefined {
  const around = body.readAll().blocks.findLast(({ range }) => range.start <= at);
  return around && (around.range.start === at ? around : blockStartingAt(around.body, at));
}
