export {
  abs,
  ceil,
  compare,
  equal,
  floor,
  isInfinite,
  isInteger,
  negate,
  sign,
} from "./arithmetic.ts";
export { fromBigInt, fromDouble, toBigInt, toDouble } from "./native.ts";
export { isPastLimit, parse } from "./parse.ts";
export { toExponential, toFixed, toText } from "./print.ts";
