// What showing a state has in common with showing a plan, as JSON or as text.

export { withSchemaMarks } from "@planwalk/schema/internal";
export { checksToJson } from "./checks.ts";
export { decodeInstance, schemaOf } from "./instance.ts";
export { instanceFields, moduleTree } from "./modules.ts";
export { JSON_TERRAFORM_VERSION } from "./state-json.ts";
export { knownPart, sensitiveMask, unknownMask } from "./values.ts";
