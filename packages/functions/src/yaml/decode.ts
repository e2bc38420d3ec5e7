import { FunctionError } from "@planwalk/hcl";
import { convert, nullValue, objectValue, stringType, tupleValue, type Value } from "@planwalk/values/internal";
import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  type ParsedNode,
  Parser,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { converted } from "../signature/inputs.ts";
import { firstUnsupported, type Lexed, lexAsTerraform } from "./dialect.ts";
import { resolveScalar } from "./scalars.ts";
import { withoutTracing } from "./tracing.ts";

const STANDARD_TAG = "tag:yaml.org,2002:";
const FORBIDDEN_CHARACTER = /[^\t\n\r\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;

interface Reading {
  readonly source: string;
  /** An anchor whose node is still being read has no value yet. */
  readonly anchors: Map<string, Value | undefined>;
}

/** The message gives only the line, since the document may be a secret. */
function mistake(source: string, offset: number, reason: string): FunctionError {
  return new FunctionError(`on line ${source.slice(0, offset).split("\n").length} of the YAML, ${reason}`);
}

function syntaxOf(lexemes: readonly string[]): CST.Token[] {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of lexemes) for (const token of parser.next(lexeme)) tokens.push(token);
  return [...tokens, ...parser.end()];
}

/** The library only parses; what a scalar means is decided here. */
function parse({ source, lexemes }: Lexed): Document.Parsed {
  const composer = new Composer({
    schema: "failsafe",
    resolveKnownTags: false,
    merge: false,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "silent",
  });
  const [document, ...others] = withoutTracing(() => [...composer.compose(syntaxOf(lexemes))]);
  if (!document) throw new FunctionError("the YAML holds no document");
  // Terraform needs no space before a comment that follows a closing quote or bracket.
  const problem = document.errors.find(({ code, pos }) => code !== "MISSING_CHAR" || source[pos[0]] !== "#");
  if (problem) {
    throw mistake(source, problem.pos[0], `the syntax is wrong (${problem.code.toLowerCase().replaceAll("_", " ")})`);
  }
  if (others[0]) throw mistake(source, others[0].range[0], "a second document begins");
  return document;
}

export function decodeYaml(given: string): Value {
  const forbidden = given.search(FORBIDDEN_CHARACTER);
  if (forbidden >= 0) throw mistake(given, forbidden, "there is a control character");
  const lexed = lexAsTerraform(given.replace(/\r\n?|\x85/g, "\n"));
  const { source } = lexed;
  const unsupported = firstUnsupported(lexed);
  if (unsupported) throw mistake(source, unsupported.offset, unsupported.reason);
  return read(parse(lexed).contents, { source, anchors: new Map() });
}

function tagOf({ tag }: ParsedNode): string | undefined {
  return tag?.startsWith(STANDARD_TAG) ? tag.slice(STANDARD_TAG.length) : tag && `!${tag}`;
}

function read(node: ParsedNode | null, reading: Reading): Value {
  if (!node) return nullValue();
  const { source, anchors } = reading;
  if (isAlias(node)) {
    const value = anchors.get(node.source);
    if (!value) throw mistake(source, node.range[0], "an alias has no finished anchor before it");
    return value;
  }
  if (node.anchor) anchors.set(node.anchor, undefined);
  const value = readContent(node, reading);
  if (node.anchor) anchors.set(node.anchor, value);
  return value;
}

function readContent(node: Exclude<ParsedNode, { resolve: unknown }>, reading: Reading): Value {
  if (isScalar(node)) return readScalar(node, reading);
  const expected = isMap(node) ? "map" : "seq";
  if ((tagOf(node) ?? expected) !== expected) throw mistake(reading.source, node.range[0], "a tag is not supported");
  return isMap(node) ? readMapping(node, reading) : tupleValue(node.items.map((item) => read(item, reading)));
}

function readScalar(node: Scalar.Parsed, { source }: Reading): Value {
  const isBlock = node.type === "BLOCK_LITERAL" || node.type === "BLOCK_FOLDED";
  // The library gives a block a final line break even if the source ends without one.
  const lacksBreak =
    isBlock && node.range[1] >= source.length && source.slice(source.lastIndexOf("\n") + 1).trim() !== "";
  const text = lacksBreak ? node.source.replace(/\n$/, "") : node.source;
  const value = resolveScalar(text, isBlock || node.type === "PLAIN", tagOf(node));
  if (!value) throw mistake(source, node.range[0], "a tag is not supported, or a scalar has no value of its type");
  // A block is read like plain text and then made a string again, so one that says `yes` becomes "true".
  return isBlock && !node.tag ? converted(value, stringType, 0) : value;
}

function readMapping(node: YAMLMap.Parsed, reading: Reading): Value {
  const entries = new Map<string, Value>();
  for (const { key, value } of node.items) {
    const fail = (reason: string) => mistake(reading.source, (key ?? node).range[0], reason);
    const name = isScalar(key) ? convert(readScalar(key, reading), stringType) : undefined;
    if (!name?.ok || name.value.kind !== "string") throw fail("a key is not a string, a number or a bool");
    const entry = read(value, reading);
    if (name.value.value !== "<<" || key.tag) entries.set(name.value.value, entry);
    else if (entry.kind === "object") for (const [merged, part] of entry.entries) entries.set(merged, part);
    else throw fail("only a mapping can be merged with <<");
  }
  return objectValue(entries);
}
