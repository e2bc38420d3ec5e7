import { FunctionError, type LanguageFunction, RefusalError } from "@planwalk/hcl/internal";
import {
  calculate,
  integerValue,
  listType,
  listValue,
  type Num,
  Numbers,
  type NumberValue,
  numberType,
  numberValue,
  stringType,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import { define, type Input } from "../signature/define.ts";
import {
  asNumber,
  asText,
  converted,
  integer,
  MARKED,
  number,
  sequence,
  value,
  wrongKind,
} from "../signature/inputs.ts";
import { logarithm, power } from "./doubles.ts";

function unary(operate: (n: Num) => Num, input = number("num")): LanguageFunction {
  return define({
    inputs: [input],
    returns: numberType,
    call: (n) => withMarks(numberValue(operate(n.value), n.precision), n.marks),
  });
}

export const abs = unary(Numbers.abs, number("num", MARKED));
export const ceil = unary(Numbers.ceil);
export const floor = unary(Numbers.floor);

export const signum = define({
  inputs: [integer("num")],
  returns: numberType,
  call: (n) => integerValue(Math.sign(n) || 0),
});

const compare = (a: NumberValue, b: NumberValue) => Numbers.compare(a.value, b.value);

function extreme(direction: 1 | -1): LanguageFunction {
  return define({
    inputs: [],
    rest: number("numbers"),
    returns: numberType,
    call(numbers) {
      if (numbers.length === 0) throw new FunctionError("give at least one number");
      return numbers.reduce((best, n) => (compare(n, best) * direction > 0 ? n : best));
    },
  });
}

export const max = extreme(1);
export const min = extreme(-1);

function add(a: NumberValue, b: NumberValue): NumberValue {
  const total = calculate("+", a, b);
  if (total) return total;
  if (Numbers.isInfinite(a.value)) throw new FunctionError("infinities of opposite signs have no sum");
  throw new RefusalError('the sum is past the limit "numberBits"');
}

export const sum = define({
  inputs: [sequence("list")],
  returns: numberType,
  call(list) {
    if (list.items.length === 0) throw new FunctionError("an empty list has no sum", 0);
    if (!list.isWhollyKnown) return unknownValue(numberType);
    return list.items.map((item) => asNumber(converted(item, numberType, 0), 0)).reduce(add);
  },
});

function double(name: string): Input<number> {
  return {
    name,
    type: numberType,
    read(argument, index) {
      const exact = asNumber(argument, index).value;
      const rounded = Numbers.toDouble(exact);
      if (Number.isFinite(rounded) || Numbers.isInfinite(exact)) return rounded;
      throw new FunctionError("the number is too large for a 64-bit float", index);
    },
  };
}

const DOUBLE_PRECISION = 53;

function real(result: number): Value {
  if (Number.isNaN(result)) throw new FunctionError("the result is not a real number");
  return numberValue(Numbers.fromDouble(result), DOUBLE_PRECISION);
}

export const log = define({
  inputs: [double("num"), double("base")],
  returns: numberType,
  call: (n, base) => real(logarithm(n) / logarithm(base)),
});

export const pow = define({
  inputs: [double("num"), double("power")],
  returns: numberType,
  call: (n, exponent) => real(power(n, exponent)),
});

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const parseint = define({
  inputs: [value("number"), integer("base")],
  returns(written) {
    if (written.type !== stringType) throw wrongKind("a string", written, 0);
    return numberType;
  },
  call(written, base) {
    const source = asText(written, 0);
    if (base < 2 || base > DIGITS.length) throw new FunctionError("the base must be from 2 to 62", 1);
    const digits = Array.from(source.replace(/^[+-]/, ""), (character) => {
      const digit = DIGITS.indexOf(character);
      // Capitals are digits of their own only where the small letters do not suffice.
      return base <= 36 && digit >= 36 ? digit - 26 : digit;
    });
    if (digits.length === 0 || digits.some((digit) => digit < 0 || digit >= base)) {
      throw new FunctionError("the string is not a whole number in the given base", 0);
    }
    const size = digits.reduce((total, digit) => total * BigInt(base) + BigInt(digit), 0n);
    return numberValue(Numbers.fromBigInt(source.startsWith("-") ? -size : size, 64), 64);
  },
});

const MAX_RANGE_LENGTH = 1024;

export const range = define({
  inputs: [],
  rest: number("params"),
  returns: listType(numberType),
  call(params) {
    const [start, end, givenStep] = params.length === 1 ? [numberValue(0, DOUBLE_PRECISION), ...params] : params;
    if (start === undefined || end === undefined || params.length > 3) {
      throw new FunctionError("give a limit, a start and a limit, or a start, a limit and a step");
    }
    const step = givenStep ?? integerValue(compare(end, start) < 0 ? -1 : 1);
    const direction = Numbers.sign(step.value) < 0 ? -1 : 1;
    if (compare(end, start) * direction < 0) throw new FunctionError("the step leads away from the limit", 1);

    const items: Value[] = [];
    for (let n = start; !Numbers.equal(n.value, end.value) && compare(n, end) * direction < 0; n = add(n, step)) {
      if (items.length === MAX_RANGE_LENGTH)
        throw new FunctionError(`a range holds at most ${MAX_RANGE_LENGTH} numbers`);
      items.push(n);
    }
    return listValue(numberType, items);
  },
});
