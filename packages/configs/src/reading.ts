// For languages that share blocks with a module's, as a stack's does.
export { Content, readLabel } from "./blocks/content.ts";
export { readRequiredProviders } from "./blocks/required-providers.ts";
export { convertToDeclaredType, readVariableOfAnyName } from "./blocks/variable.ts";
export { parseFile } from "./files/parse.ts";
