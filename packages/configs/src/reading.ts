// For languages that share blocks with a module's, as a stack's does.

export { readConditions } from "./blocks/conditions.ts";
export { Content, readLabel } from "./blocks/content.ts";
export { readPassedProviders } from "./blocks/module-call.ts";
export { checkRootOutput } from "./blocks/output.ts";
export { readProvider } from "./blocks/provider.ts";
export { configurationName, sourceOf } from "./blocks/provider-reference.ts";
export {
  firstAttribute,
  keyName,
  readList,
  readStaticReference,
  readTarget,
  resourceIn,
  withoutLegacyQuotes,
} from "./blocks/references.ts";
export { readRequiredProviders } from "./blocks/required-providers.ts";
export { convertToDeclaredType, readTyping, readVariableOfAnyName } from "./blocks/variable.ts";
export { parseFile } from "./files/parse.ts";
export { errorWithoutRange } from "./unranged.ts";
