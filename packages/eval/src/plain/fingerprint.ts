const numbers = new Map<string, number>();

/** The same for equal values within one process, and of no use for finding out what the value is. */
export function fingerprintOf(value: unknown): number {
  const text = spelled(value);
  if (!numbers.has(text)) numbers.set(text, numbers.size);
  return numbers.get(text) ?? 0;
}

/** A secret inside a secret is spelled by its own fingerprint. */
function spelled(value: unknown): string {
  if (typeof value !== "object" || value === null) return `${typeof value} ${JSON.stringify(String(value))}`;
  const entries = value instanceof Map || value instanceof Set ? [...value.entries()] : Object.entries(value);
  const parts = entries.map(([key, part]) => `${spelled(key)}: ${spelled(part)}`).sort();
  return `${value.constructor?.name ?? "Object"} ${value instanceof Date ? value.getTime() : ""}{${parts.join(", ")}}`;
}
