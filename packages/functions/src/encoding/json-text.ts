import { FunctionError, RefusalError } from "@planwalk/hcl/internal";
import {
  boolValue,
  isSequence,
  Numbers,
  nullValue,
  numberValue,
  objectValue,
  parseJson,
  stringifyJson,
  stringValue,
  tupleValue,
  type Value,
  withoutStrayBytes,
} from "@planwalk/values/internal";

const { isInfinite, toText } = Numbers;

/** Only a stray byte is written as a surrogate. */
const ESCAPE = /\\(?:ud[\da-f]{3}|.)/g;
const IS_PLAIN = /^[ !#-%'-;=?-[\]-~]*$/;

function quote(text: string): string {
  if (IS_PLAIN.test(text)) return `"${text}"`;
  const escaped = stringifyJson(text, { escapeHtml: true });
  return escaped.replace(ESCAPE, (found) => (found.startsWith("\\ud") ? "\\ufffd" : found));
}

/** Objects come in runs with the same keys, so the last key at each position is kept with its spelling. */
interface Keys {
  readonly names: string[];
  readonly spellings: string[];
}

/** Compact JSON for a wholly known value, with keys in order and numbers in full. */
export function toJsonText(value: Value): string {
  return write(value, { names: [], spellings: [] });
}

function write(value: Value, keys: Keys): string {
  const { kind } = value;
  if (kind === "string") return quote(value.value);
  if (kind === "object" || kind === "map") return objectText(value.entries, keys);
  if (kind === "number") {
    if (isInfinite(value.value)) throw new FunctionError("JSON has no way to write infinity");
    return toText(value.value);
  }
  if (isSequence(value)) return arrayText(value.items, keys);
  return kind === "bool" ? String(value.value) : "null";
}

function arrayText(items: readonly Value[], keys: Keys): string {
  return `[${items.map((item) => write(item, keys)).join(",")}]`;
}

function objectText(entries: ReadonlyMap<string, Value>, keys: Keys): string {
  let text = "";
  let position = 0;
  entries.forEach((part, name) => {
    if (keys.names[position] !== name) {
      keys.names[position] = name;
      keys.spellings[position] = `${position === 0 ? "{" : ","}${quote(name)}:`;
    }
    text += keys.spellings[position++] + write(part, keys);
  });
  return position === 0 ? "{}" : `${text}}`;
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s,:\]}]+/g;

export function fromJsonText(source: string): Value {
  const parsed = parseJson(source);
  // Terraform overlooks a stray closing bracket after the document, and all that follows it.
  const isWhole =
    parsed.ok || (/[\]}]/.test(source.charAt(parsed.offset)) && parseJson(source.slice(0, parsed.offset)).ok);
  if (!isWhole) {
    const message = `at character ${parsed.offset + 1} of the JSON, ${parsed.message}`;
    throw parsed.message.endsWith("levels of nesting") ? new RefusalError(message) : new FunctionError(message);
  }

  // The parsed data has lost any repeated key, so the text is read again; being valid, it needs no more checks.
  const tokens = (parsed.ok ? source : source.slice(0, parsed.offset)).match(TOKEN) ?? [];
  let at = 0;
  const readString = (): string => withoutStrayBytes(JSON.parse(tokens[at++] ?? ""));

  function readArray(): Value {
    const items: Value[] = [];
    while (tokens[at] !== "]") items.push(read());
    at++;
    return tupleValue(items);
  }

  function readObject(): Value {
    const entries = new Map<string, Value>();
    while (tokens[at] !== "}") {
      const [key, entry] = [readString(), read()];
      const earlier = entries.get(key);
      if (earlier && earlier.type !== entry.type) throw new FunctionError("a key repeats with a value of another type");
      entries.set(key, entry);
    }
    at++;
    return objectValue(entries);
  }

  function read(): Value {
    const token = tokens[at] ?? "";
    if (token.startsWith('"')) return stringValue(readString());
    at++;
    return token === "[" ? readArray() : token === "{" ? readObject() : literalValue(token);
  }

  return read();
}

function literalValue(token: string): Value {
  if (token === "null") return nullValue();
  if (token === "true" || token === "false") return boolValue(token === "true");
  const number = Numbers.parse(token);
  if (number !== undefined) return numberValue(number);
  throw new (Numbers.isPastLimit(token) ? RefusalError : FunctionError)("a number in the JSON is out of range");
}
