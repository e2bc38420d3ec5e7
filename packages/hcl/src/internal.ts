// For Planwalk's other packages. It may change in any release.

export type { Attribute, Block, BodyContent, BodyShape } from "./body/body.ts";
export { emptyBody } from "./body/native-body.ts";
export { enclosed, keyText, literal, quoted } from "./edit/literal.ts";
export { type Parameter, RefusalError, unconvertible, type ValueFunction } from "./evaluate/function.ts";
export { stablePrefix } from "./evaluate/prefix.ts";
export type { ChoiceObserver, Resolution } from "./evaluate/scope.ts";
export * from "./index.ts";
export type { WatchedLimits } from "./limits.ts";
export { DEFAULT_LIMITS, HIGHEST_LIMITS, type Limits, pastLimit } from "./limits.ts";
export { isRefusal } from "./refusals.ts";
export { isIdentifier } from "./scan/scanner.ts";
export type { TokenKind } from "./scan/token.ts";
export { childrenOf } from "./static/uses.ts";
export type { For, Splat } from "./tree.ts";
export type { MoreTypes } from "./types/constraint.ts";
