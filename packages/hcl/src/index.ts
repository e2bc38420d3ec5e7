export type { Attribute, Block, Body, BodyContent, BodyShape, ParsedBody } from "./body/body.ts";
export { emptyBody } from "./body/native-body.ts";
export { applyPath } from "./evaluate/access.ts";
export { callFunction } from "./evaluate/call-function.ts";
export { evaluate } from "./evaluate/evaluate.ts";
export {
  type ExpressionFunction,
  FunctionError,
  type FunctionTable,
  type LanguageFunction,
  type Parameter,
  RefusalError,
  unconvertible,
  type ValueFunction,
} from "./evaluate/function.ts";
export { stablePrefix } from "./evaluate/prefix.ts";
export type { Evaluation } from "./evaluate/problems.ts";
export { type Resolution, type Scope, simpleScope, withVariables } from "./evaluate/scope.ts";
export { formatSource } from "./format/format.ts";
export { parseJsonBody } from "./json/parse-json.ts";
export { DEFAULT_LIMITS, HIGHEST_LIMITS, type Limits, type ParseOptions, pastLimit } from "./limits.ts";
export { type ParsedExpression, parseExpression, parseNative, parseTemplate } from "./parse/parse.ts";
export { isRefusal } from "./refusals.ts";
export { isIdentifier, scan } from "./scan/scanner.ts";
export type { Token, TokenKind } from "./scan/token.ts";
export { staticPath } from "./static/paths.ts";
export { asKeyword, asList, asPairs, asReference } from "./static/readings.ts";
export { callsIn, referencesIn } from "./static/uses.ts";
export type { Call, Expression, Pair, Reference, Step } from "./tree.ts";
export { parseTypeConstraint, type TypeConstraint } from "./types/constraint.ts";
export { applyDefaults, type TypeDefaults } from "./types/defaults.ts";
