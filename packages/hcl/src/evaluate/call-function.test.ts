import { dynamicType, fromPlain, nullValue, stringType, toPlain, unknownValue, withMarks } from "@planwalk/values";
import { expect, test } from "vitest";
import { linesOf, parsed } from "../testing/run.ts";
import { callFunction } from "./call-function.ts";
import { evaluate } from "./evaluate.ts";
import { FunctionError, type ValueFunction } from "./function.ts";
import { simpleScope } from "./scope.ts";

const shout: ValueFunction = {
  parameters: [{ name: "text", type: stringType }],
  returns: stringType,
  refinement: { notNull: true },
  call([text]) {
    if (text?.kind !== "string" || text.marks.length > 0) throw new TypeError("The function saw more than it allows.");
    if (text.value.startsWith("?")) throw new FunctionError(`${text.value} is a question`, 0);
    return fromPlain(`${text.value}!`);
  },
};

test("arguments are counted and converted", () => {
  expect(toPlain(callFunction(shout, [fromPlain(1)]))).toBe("1!");
  for (const args of [[], [1, 2], [[]]]) expect(() => callFunction(shout, args.map(fromPlain))).toThrow(FunctionError);
  expect(() => callFunction(shout, [nullValue()])).toThrow(/null/);
});

test("an unknown argument gives a refined unknown, and marks move to the result", () => {
  const result = callFunction(shout, [withMarks(unknownValue(), ["ephemeral"])]);
  expect(result).toMatchObject({
    kind: "unknown",
    type: stringType,
    refinement: { notNull: true },
    marks: ["ephemeral"],
  });
  expect(callFunction(shout, [withMarks(fromPlain("a"), ["sensitive"])]).marks).toEqual(["sensitive"]);
});

test("an argument of unknown type gives a result of unknown type", () => {
  expect(callFunction({ ...shout, parameters: [{ name: "any", type: dynamicType }] }, [unknownValue()]).type).toBe(
    dynamicType,
  );
});

test("a refusal does not quote a secret argument", () => {
  expect(() => callFunction(shout, [fromPlain("?a")])).toThrow("?a is a question");
  expect(() => callFunction(shout, [withMarks(fromPlain("?a"), ["sensitive"])])).toThrow(/^[^?]*withheld[^?]*$/);
});

test("a refusal points at its argument, and any other exception passes through", () => {
  const suspension = new Error("not yet");
  const wait: ValueFunction = {
    parameters: [],
    returns: stringType,
    call() {
      throw suspension;
    },
  };
  const scope = simpleScope(new Map(), new Map(Object.entries({ shout, wait })));
  expect(linesOf(evaluate(parsed('shout(\n"?"\n)'), scope).diagnostics)).toEqual([2]);
  expect(() => evaluate(parsed("true ? 1 : [wait()]"), scope)).toThrow(suspension);
});
