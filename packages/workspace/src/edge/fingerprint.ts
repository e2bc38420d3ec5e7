const WHOLE = {
  depth: null,
  maxArrayLength: null,
  maxStringLength: null,
  sorted: true,
  // A secret inside a secret shows its own fingerprint, in place of its label.
  customInspect: false,
  getters: true,
} as const;

let key: Uint8Array | undefined;

/** The same for equal values within one process, and of no use for finding out what the value is. */
export function fingerprintOf(value: unknown): string {
  const { createHmac, randomBytes } = process.getBuiltinModule("node:crypto");
  key ??= randomBytes(32);
  return createHmac("sha256", key).update(process.getBuiltinModule("node:util").inspect(value, WHOLE)).digest("hex");
}
