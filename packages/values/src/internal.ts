// For Planwalk's other packages. It may change in any release.

export { hashOf, identicalButForRefinements } from "./compare/identical.ts";
export { spelling } from "./compare/set-order.ts";
export { canConvert } from "./conversion/convertible.ts";
export { unify } from "./conversion/unify.ts";
export * from "./index.ts";
export { valueFromJson } from "./json/decode.ts";
export { containsInfinity } from "./json/encode.ts";
export { Fields, Malformed } from "./json/fields.ts";
export { isJsonArray, isJsonObject } from "./json/json.ts";
export { parseJson } from "./json/parse.ts";
export { parseLongJson } from "./json/parse-long.ts";
export { stringifyJson } from "./json/stringify.ts";
export { stringifyLongJson } from "./json/stringify-long.ts";
export { impliedType, typeFromJson, typeToJson } from "./json/types.ts";
export { mapValue, objectMaker, objectOfType, objectValue, setValue, tupleValue } from "./model/collections.ts";
export { hasSecretMark, type Mark, NO_MARKS, unionMarks } from "./model/mark.ts";
export { containsMark, hasMark, withoutMarks, withoutMarksDeep } from "./model/marking.ts";
export { attributeStep, formatPath, indexStep, type PathStep, pathsEqual, valueAt } from "./model/path.ts";
export { boolValue, integerValue, numberValue } from "./model/primitives.ts";
export { openObject } from "./model/unknown.ts";
export { isMapping, isSequence, type MappingValue, partsOf } from "./model/value.ts";
export { mapParts, markedPaths, markPaths, transform } from "./model/walk.ts";
export { valueFromMsgpack } from "./msgpack/decode.ts";
export { valueToMsgpack } from "./msgpack/encode.ts";
export type { Num } from "./numbers/float.ts";
export * as Numbers from "./numbers/numbers.ts";
export { SecretTexts } from "./secrets/texts.ts";
export { bytesOfText, textOfBytes, withoutStrayBytes } from "./text/bytes.ts";
export { compareStrings, sortedByKey } from "./text/order.ts";
export { escapeCharacter, quote } from "./text/quote.ts";
export { graphemeCount, graphemes } from "./text/unicode.ts";
export { conformanceProblems } from "./types/conformance.ts";
export { describeType } from "./types/print.ts";
export {
  boolType,
  hasDynamic,
  isCollectionType,
  isPrimitiveType,
  mapType,
  objectType,
  tupleType,
  withoutOptional,
} from "./types/type.ts";
