// A provider sees no marks, so what it copies from a secret argument to a computed attribute comes back unmarked: `input` to
// `output`, `tags` to `tags_all`. A mark there would refuse outputs and keys that Terraform accepts, so it is added only for showing.
import type { BlockSchema } from "@planwalk/schema";
import {
  containsMark,
  identical,
  isMapping,
  isSequence,
  mapParts,
  SecretTexts,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import { entriesOf, isSensitive } from "../diff/compare-value.ts";

function partOf(value: Value, key: string | number): Value | undefined {
  return isSequence(value) ? value.items[Number(key)] : entriesOf(value).get(String(key));
}

/** Marks what is the same as a secret at the same place in one of `originals`. */
function markedAlike(value: Value, originals: readonly Value[]): Value {
  const holders = originals.filter((original) => containsMark(original, "sensitive"));
  if (holders.length === 0 || !(value.isWhollyKnown || isMapping(value) || isSequence(value))) return value;
  if (holders.some((original) => isSensitive(original) && identical(original, value)))
    return withMarks(value, ["sensitive"]);
  return mapParts(value, (part, key) =>
    markedAlike(
      part,
      holders.flatMap((original) => partOf(original, key) ?? []),
    ),
  );
}

/** Marks the copies, among an object's computed attributes, of the secrets in any of its `versions`. */
export function withCopiesMarked(object: Value, block: BlockSchema, versions: readonly Value[]): Value {
  const holders = versions.filter((version) => containsMark(version, "sensitive"));
  if (holders.length === 0) return object;
  const texts = new SecretTexts(holders);
  const attributes = holders.flatMap((version) => [...entriesOf(version).values()]);
  return mapParts(object, (part, name) => {
    const schema = block.attributes.get(String(name));
    if (!schema?.computed || part.kind === "null") return part;
    // A flag or a number of the provider's own equals a secret one by chance, and hiding it would give the secret away.
    const mayBeCopy = schema.type.kind === "dynamic" || isMapping(part) || isSequence(part);
    return texts.mark(mayBeCopy ? markedAlike(part, attributes) : part);
  });
}
