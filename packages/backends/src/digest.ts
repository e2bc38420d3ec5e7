import { piecesOf } from "./pieces.ts";

export function digestOf(content: string | Uint8Array): string {
  // Loading this module costs more than a small plan does, and most runs never need it.
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  for (const piece of piecesOf(content)) hash.update(piece);
  return hash.digest("hex");
}

/** For the servers that check a body by it. */
export function md5Of(content: string | Uint8Array, encoding: "hex" | "base64" = "hex"): string {
  return process.getBuiltinModule("node:crypto").createHash("md5").update(content).digest(encoding);
}
