// For Planwalk's other packages. It may change in any release.

export { hexDigest } from "./crypto/hashes.ts";
export { formatUuid } from "./crypto/uuid.ts";
export { filesInMemory } from "./files/in-memory.ts";
export type { FunctionHost } from "./host.ts";
export * from "./index.ts";
