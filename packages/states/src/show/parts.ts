// The parts of state JSON that plan JSON is also made of.
export { checksToJson } from "./checks.ts";
export { decodeInstance, schemaOf } from "./instance.ts";
export { instanceFields, moduleTree } from "./modules.ts";
export { JSON_TERRAFORM_VERSION } from "./state-json.ts";
export { knownPart, sensitiveMask, unknownMask, withSchemaMarks } from "./values.ts";
