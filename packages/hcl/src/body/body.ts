import type { Diagnostic, Range } from "@planwalk/diagnostics";
import type { Expression } from "../tree.ts";

export interface Attribute {
  readonly name: string;
  readonly expression: Expression;
  readonly range: Range;
  readonly nameRange: Range;
}

export interface Block {
  readonly type: string;
  readonly labels: readonly string[];
  readonly labelRanges: readonly Range[];
  readonly body: Body;
  /** The header. */
  readonly range: Range;
}

/** What a reader expects. JSON needs it to tell a block from an attribute. */
export interface BodyShape {
  readonly attributes: readonly { readonly name: string; readonly required?: boolean }[];
  /** `labels` names each label, for messages. */
  readonly blocks: readonly { readonly type: string; readonly labels: readonly string[] }[];
}

export interface BodyContent {
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly blocks: readonly Block[];
  readonly diagnostics: readonly Diagnostic[];
}

/** The inside of a file or of a block, in either syntax. */
export interface Body {
  readonly range: Range;
  /** Where a message about something absent points. */
  readonly missingItemRange: Range;
  /** Anything that the shape does not name is an error. */
  read(shape: BodyShape): BodyContent;
  /** Anything that the shape does not name is left in `rest`. */
  readPartial(shape: BodyShape): BodyContent & { readonly rest: Body };
  /** Attributes of any name. A block is an error. */
  readAttributes(): Omit<BodyContent, "blocks">;
  /** Native syntax as it is written; in JSON everything is an attribute. */
  readAll(): BodyContent;
}

/** As much of a file as could be read, and its mistakes. */
export interface ParsedBody {
  /** As much as could be read, when there are errors. */
  readonly body: Body;
  readonly diagnostics: readonly Diagnostic[];
}
