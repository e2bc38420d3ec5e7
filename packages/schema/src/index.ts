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
