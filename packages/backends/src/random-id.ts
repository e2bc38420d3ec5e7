/** Through the global, which loads Node's crypto module only when an id is first needed. */
export function randomId(): string {
  return globalThis.crypto.randomUUID();
}
