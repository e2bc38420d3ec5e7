export function randomBytes(count: number): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(count));
}

export function randomHex(bytes: number): string {
  return Array.from(randomBytes(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Shaped like a UUID. `crypto.randomUUID` is missing from a page that is served over plain HTTP. */
export function randomId(): string {
  return [4, 2, 2, 2, 6].map(randomHex).join("-");
}
