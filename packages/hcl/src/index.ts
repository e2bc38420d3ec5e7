export type { Attribute, Block, Body, BodyContent, BodyShape, ParsedBody } from "./body/body.ts";
export {
  type ExpressionFunction,
  FunctionError,
  type FunctionTable,
  type LanguageFunction,
  type Parameter,
  type ValueFunction,
} from "./evaluate/function.ts";
export { type Resolution, type Scope, simpleScope, withVariables } from "./evaluate/scope.ts";
export type { Call, Expression, Pair, Reference, Step } from "./tree.ts";
