export {
  abs,
  add,
  ceil,
  compare,
  divide,
  equal,
  floor,
  isInfinite,
  isInteger,
  modulo,
  multiply,
  negate,
  sign,
  subtract,
} from "./arithmetic.ts";
export { fromBigInt, fromDouble, toBigInt, toDouble } from "./native.ts";
export { parse } from "./parse.ts";
export { toExponential, toFixed, toText } from "./print.ts";
