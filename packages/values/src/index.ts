export { equals } from "./compare/equals.ts";
export { hashOf, identical } from "./compare/identical.ts";
export { convert } from "./conversion/convert.ts";
export { canConvert } from "./conversion/convertible.ts";
export type { Conversion } from "./conversion/refusal.ts";
export { unify } from "./conversion/unify.ts";
export { valueFromJson } from "./json/decode.ts";
export { containsInfinity, valueToJson } from "./json/encode.ts";
export { ExactNumber, isJsonArray, isJsonObject, type Json, type JsonObject } from "./json/json.ts";
export { parseJson } from "./json/parse.ts";
export { parseLongJson } from "./json/parse-long.ts";
export { stringifyJson } from "./json/stringify.ts";
export { type LongText, stringifyLongJson } from "./json/stringify-long.ts";
export { impliedType, typeFromJson, typeToJson } from "./json/types.ts";
export {
  listValue,
  mapValue,
  objectMaker,
  objectOfType,
  objectValue,
  setValue,
  tupleValue,
} from "./model/collections.ts";
export { type Mark, type Marks, NO_MARKS, unionMarks } from "./model/mark.ts";
export { containsMark, hasMark, withMarks, withoutMarks, withoutMarksDeep } from "./model/marking.ts";

export {
  attributeStep,
  describeProblem,
  formatPath,
  indexStep,
  type Path,
  type PathStep,
  type Problem,
  pathsEqual,
  valueAt,
} from "./model/path.ts";
export { fromPlain, type Plain, toPlain } from "./model/plain.ts";
export { boolValue, calculate, integerValue, nullValue, numberValue, stringValue } from "./model/primitives.ts";
export { openObject, unknownValue } from "./model/unknown.ts";
export {
  type BoolValue,
  isMapping,
  isSequence,
  type MappingValue,
  type NumberValue,
  type Refinement,
  type SequenceValue,
  type StringValue,
  type UnknownValue,
  type Value,
} from "./model/value.ts";
export { mapParts, markedPaths, markPaths, transform, unknownAsNull } from "./model/walk.ts";
export { valueFromMsgpack } from "./msgpack/decode.ts";
export { valueToMsgpack } from "./msgpack/encode.ts";
export type { Num } from "./numbers/float.ts";
export * as Numbers from "./numbers/numbers.ts";
export { bytesOfText, textOfBytes, withoutStrayBytes } from "./text/bytes.ts";
export { compareStrings } from "./text/order.ts";
export { graphemeCount, graphemes } from "./text/unicode.ts";
export { conformanceProblems } from "./types/conformance.ts";
export { describeType, formatType } from "./types/print.ts";
export {
  boolType,
  dynamicType,
  hasDynamic,
  isCollectionType,
  isPrimitiveType,
  listType,
  mapType,
  numberType,
  objectType,
  setType,
  stringType,
  type Type,
  tupleType,
  withoutOptional,
} from "./types/type.ts";
