export function digestOf(content: string | Uint8Array): string {
  // Loading this module costs more than a small plan does, and most runs never need it.
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(content).digest("hex");
}
