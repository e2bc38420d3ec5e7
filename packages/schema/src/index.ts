export { resultProblems } from "./change/kept-promise.ts";
export { plannedDataValue, proposedValue } from "./change/propose.ts";
export { planProblems } from "./change/valid-plan.ts";
export { type PreparedBody, prepareBody } from "./decode/prepare.ts";
export { providerSchemaFromJson } from "./json/read.ts";
export { providerSchemaToJson } from "./json/write.ts";
export { coerceValue } from "./model/coerce.ts";
export {
  type AttributeSchema,
  type BlockSchema,
  blockSchema,
  type NestedBlockSchema,
  type ProviderSchema,
  type ResourceSchema,
} from "./model/schema.ts";
export { checkAttributePath } from "./paths/check.ts";
export { sensitivePaths, withoutWriteOnly, writeOnlyPaths } from "./paths/flagged.ts";
