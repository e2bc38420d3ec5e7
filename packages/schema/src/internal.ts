// For Planwalk's other packages. It may change in any release.

export { valueCompatibilityProblems } from "./change/kept-promise.ts";
export { normalizeLegacyValue } from "./change/legacy.ts";
export * from "./index.ts";
export { resourceSchemaFromJson } from "./json/read.ts";
export { resourceSchemaToJson } from "./json/write.ts";
export { blockType, emptyValue, nestedAttributeType, noBlocks } from "./model/implied.ts";
export type { FunctionSchema, SchemaTable } from "./model/schema.ts";
export { withSchemaMarks } from "./paths/flagged.ts";
