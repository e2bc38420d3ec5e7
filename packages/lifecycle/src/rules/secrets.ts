import { type BlockSchema, sensitivePaths, writeOnlyPaths } from "@planwalk/schema";
import { hasSecretMark, markPaths, partsOf, type Value } from "@planwalk/values/internal";

/** Anything shorter would match ordinary words, and blanking those would give the secret away. */
const SHORTEST_SECRET = 4;

/** A provider cannot see marks, so it may quote a secret that it was sent. Returns what blanks those quotations. */
export function censor(block: BlockSchema, sent: readonly Value[]): (message: string) => string {
  return blanking(secretsIn(block, sent));
}

/** The strings that are marked, or that the schema calls sensitive or write-only. */
export function secretsIn(block: BlockSchema, values: readonly Value[]): string[] {
  return values
    .map((value) => markPaths(value, [...sensitivePaths(block, value), ...writeOnlyPaths(block, value)], "sensitive"))
    .flatMap((value) => secretStrings(value, false));
}

export function blanking(texts: readonly string[]): (message: string) => string {
  const secrets = texts
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
    .sort((a, b) => b.length - a.length);
  // Splitting in turn, and joining once, keeps a short secret from matching inside the replacement.
  return (message) =>
    secrets.reduce((parts, secret) => parts.flatMap((part) => part.split(secret)), [message]).join("(sensitive value)");
}

function secretStrings(value: Value, isInsideSecret: boolean): string[] {
  const isHidden = isInsideSecret || hasSecretMark(value.marks);
  if (value.kind === "string") return isHidden ? [value.value] : [];
  return partsOf(value).flatMap((part) => secretStrings(part, isHidden));
}
