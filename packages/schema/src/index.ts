export { resultProblems, valueCompatibilityProblems } from "./change/kept-promise.ts";
export { normalizeLegacyValue } from "./change/legacy.ts";
export { plannedDataValue, proposedValue } from "./change/propose.ts";
export { planProblems } from "./change/valid-plan.ts";
export { type PreparedBody, prepareBody } from "./decode/prepare.ts";
export { providerSchemaFromJson, resourceSchemaFromJson } from "./json/read.ts";
export { providerSchemaToJson, resourceSchemaToJson } from "./json/write.ts";
export { coerceValue } from "./model/coerce.ts";
export { blockType, emptyValue, nestedAttributeType } from "./model/implied.ts";
export {
  type AttributeSchema,
  type BlockSchema,
  blockSchema,
  type FunctionSchema,
  type NestedAttributes,
  type NestedBlockSchema,
  type ParameterSchema,
  type ProviderSchema,
  type ResourceSchema,
  type SchemaTable,
} from "./model/schema.ts";
export { checkAttributePath } from "./paths/check.ts";
export { sensitivePaths, withoutWriteOnly, withSchemaMarks, writeOnlyPaths } from "./paths/flagged.ts";
