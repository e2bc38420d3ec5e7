import { error, failed, type Outcome, positionAt } from "@planwalk/diagnostics/internal";
import { Fields, isJsonObject, type JsonObject, Malformed, parseJson } from "@planwalk/values/internal";

/** No range and no quotation, since any line may hold a secret. */
export function unreadable(what: string, problem: string): Outcome<never> {
  return failed([error("Cannot read the document", `This cannot be read as ${what}: ${problem}.`)]);
}

export function readDocument<T>(
  call: string,
  what: string,
  given: string,
  read: (fields: Fields, json: JsonObject) => Outcome<T>,
): Outcome<T> {
  if (typeof given !== "string") throw new TypeError(`${call}(): text must be a string.`);
  const text = given.replace(/^\ufeff/, "");
  if (text.startsWith("PK")) return unreadable(what, 'it is a plan file, which "show -json" turns into JSON');
  const parsed = parseJson(text);
  if (!parsed.ok) {
    const { line, column } = positionAt({ name: "", text }, parsed.offset);
    return unreadable(what, `it stops being valid JSON at line ${line}, column ${column}`);
  }
  const json = parsed.value;
  if (!isJsonObject(json)) return unreadable(what, "it is not a JSON object");
  if (json.encrypted_data !== undefined) return unreadable(what, 'it is encrypted. Read what "show -json" prints');
  try {
    const fields = new Fields(json);
    if (!/^([01]\.|$)/.test(fields.string("format_version"))) fields.reject("format_version", "is of a later format");
    return read(fields, json);
  } catch (thrown) {
    if (thrown instanceof Malformed) return unreadable(what, thrown.message);
    throw thrown;
  }
}
