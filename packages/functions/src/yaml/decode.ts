import { FunctionError } from "@planwalk/hcl";
import { convert, objectValue, stringType, tupleValue, type Value } from "@planwalk/values/internal";
import {
  type DocumentEvent,
  EVENT_ID,
  type Event,
  getScalarValue,
  type MappingEvent,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
  YAMLException,
} from "js-yaml";
import { converted } from "../signature/inputs.ts";
import { DEEPEST_NESTING, respelled } from "./dialect.ts";
import { mistake } from "./mistakes.ts";
import { resolveScalar } from "./scalars.ts";

const STANDARD_TAG = "tag:yaml.org,2002:";
const FORBIDDEN_CHARACTER = /[^\t\n\r\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;

type Node = ScalarEvent | SequenceEvent | MappingEvent;

/** The library only parses; what a scalar means is decided here. */
function parse(source: string): Event[] {
  try {
    // The text is known to be shallower than this: a column or a bracket opens at most two levels.
    return parseEvents(source, { maxDepth: 3 * DEEPEST_NESTING });
  } catch (thrown) {
    if (!(thrown instanceof YAMLException)) throw thrown;
    // After a colon or a quote, the library's reason repeats a part of the document.
    throw mistake(source, thrown.mark?.position ?? 0, `the syntax is wrong (${thrown.reason.split(/: | "/)[0]})`);
  }
}

export function decodeYaml(given: string): Value {
  const forbidden = given.search(FORBIDDEN_CHARACTER);
  if (forbidden >= 0) throw mistake(given, forbidden, "there is a control character");
  const source = respelled(given.replace(/^\ufeff/, "").replace(/\r\n?|\x85/g, "\n"));
  const events = parse(source);
  const [document] = events;
  if (document?.type !== EVENT_ID.DOCUMENT) throw new FunctionError("the YAML holds no document");
  return new Reading(source, events, document).whole();
}

class Reading {
  readonly #source: string;
  readonly #events: readonly Event[];
  readonly #prefixes = new Map([["!!", STANDARD_TAG]]);
  /** An anchor whose node is still being read has no value yet. */
  readonly #anchors = new Map<string, Value | undefined>();
  // The command finds a library's export anew at each mention, which would take a fifth of the time.
  readonly #library = { EVENT_ID, SCALAR_STYLE, getScalarValue };
  #next = 1;
  /** Where the latest node with a place in the text begins. An empty one has none. */
  #offset = 0;

  constructor(source: string, events: readonly Event[], { directives }: DocumentEvent) {
    this.#source = source;
    this.#events = events;
    for (const directive of directives) {
      if (directive.kind === "tag") this.#prefixes.set(directive.handle, directive.prefix);
    }
  }

  whole(): Value {
    const value = this.#value();
    if (this.#next + 1 === this.#events.length) return value;
    const marker = this.#source.slice(this.#offset).search(/\n(---|\.\.\.)(?![^ \t\n])/);
    throw mistake(this.#source, this.#offset + marker + 1, "a second document begins");
  }

  #value(): Value {
    const { SCALAR, SEQUENCE, MAPPING, ALIAS } = this.#library.EVENT_ID;
    const event = this.#events[this.#next++];
    if (event?.type === ALIAS) {
      this.#offset = event.anchorStart;
      const value = this.#anchors.get(this.#source.slice(event.anchorStart, event.anchorEnd));
      return value ?? this.#fail("an alias has no finished anchor before it");
    }
    if (event?.type !== SCALAR && event?.type !== SEQUENCE && event?.type !== MAPPING) {
      return this.#fail("a value is missing");
    }
    const anchor = event.anchorStart < 0 ? undefined : this.#source.slice(event.anchorStart, event.anchorEnd);
    if (anchor) this.#anchors.set(anchor, undefined);
    const value =
      event.type === SCALAR
        ? this.#scalar(event)
        : event.type === MAPPING
          ? this.#mapping(event)
          : this.#sequence(event);
    if (anchor) this.#anchors.set(anchor, value);
    return value;
  }

  #scalar(event: ScalarEvent): Value {
    const source = this.#source;
    const { LITERAL_BLOCK, FOLDED_BLOCK, PLAIN } = this.#library.SCALAR_STYLE;
    this.#offset = Math.max(this.#offset, event.valueStart, event.tagStart);
    const isBlock = event.style === LITERAL_BLOCK || event.style === FOLDED_BLOCK;
    const text = this.#library.getScalarValue(source, event);
    // The library gives a block a final line break even if the source ends without one.
    const lacksBreak = isBlock && event.valueEnd > event.valueStart && source[event.valueEnd - 1] !== "\n";
    const tag = this.#tag(event);
    const value = resolveScalar(lacksBreak ? text.replace(/\n$/, "") : text, isBlock || event.style === PLAIN, tag);
    if (!value) this.#fail("a tag is not supported, or a scalar has no value of its type");
    // A block is read like plain text and then made a string again, so one that says `yes` becomes "true".
    return isBlock && tag === undefined ? converted(value, stringType, 0) : value;
  }

  #sequence(event: SequenceEvent): Value {
    this.#open(event, "seq");
    const items: Value[] = [];
    while (!this.#closes()) items.push(this.#value());
    return tupleValue(items);
  }

  #mapping(event: MappingEvent): Value {
    this.#open(event, "map");
    const entries = new Map<string, Value>();
    while (!this.#closes()) {
      const key = this.#events[this.#next++];
      if (key?.type !== this.#library.EVENT_ID.SCALAR) this.#fail("a key is not a string, a number or a bool");
      const name = this.#name(key);
      const entry = this.#value();
      if (name !== "<<" || key.tagStart >= 0) entries.set(name, entry);
      else if (entry.kind === "object") for (const [merged, part] of entry.entries) entries.set(merged, part);
      else throw mistake(this.#source, key.valueStart, "only a mapping can be merged with <<");
    }
    return objectValue(entries);
  }

  #name(key: ScalarEvent): string {
    const value = this.#scalar(key);
    if (value.kind === "string") return value.value;
    const name = convert(value, stringType);
    if (name.ok && name.value.kind === "string") return name.value.value;
    return this.#fail("a key is not a string, a number or a bool");
  }

  #open(event: SequenceEvent | MappingEvent, tag: string): void {
    this.#offset = event.start;
    if ((this.#tag(event) ?? tag) !== tag) this.#fail("a tag is not supported");
  }

  #closes(): boolean {
    const closes = this.#events[this.#next]?.type === this.#library.EVENT_ID.POP;
    if (closes) this.#next++;
    return closes;
  }

  /** A standard tag has its short name, and any other begins with `!`. */
  #tag({ tagStart, tagEnd }: Node): string | undefined {
    if (tagStart < 0) return undefined;
    const written = this.#source.slice(tagStart, tagEnd);
    const full = written.startsWith("!<")
      ? written.slice(2, -1)
      : written.replace(/^!([\w-]*!)?/, (handle) => this.#prefixes.get(handle) ?? handle);
    return full.startsWith(STANDARD_TAG) ? full.slice(STANDARD_TAG.length) : `!${full}`;
  }

  #fail(reason: string): never {
    throw mistake(this.#source, this.#offset, reason);
  }
}
