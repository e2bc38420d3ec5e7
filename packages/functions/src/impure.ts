import { FunctionError, type LanguageFunction, type ValueFunction } from "@planwalk/hcl/internal";
import { bytesOfText, stringType, stringValue, unknownValue } from "@planwalk/values/internal";
import { bcryptHash } from "./crypto/bcrypt.ts";
import { formatUuid } from "./crypto/uuid.ts";
import type { FunctionHost } from "./host.ts";
import { define } from "./signature/define.ts";
import { integer, text } from "./signature/inputs.ts";
import { formatDate } from "./time/timestamp.ts";

const BCRYPT = { leastCost: 4, defaultCost: 10, mostCost: 31, mostBytes: 72 };

function bcrypt(host: FunctionHost): ValueFunction {
  return define({
    inputs: [text("str")],
    rest: integer("cost"),
    returns: stringType,
    call(password, [cost = 0, extra]) {
      if (extra !== undefined) throw new FunctionError("give at most one cost", 2);
      if (cost > BCRYPT.mostCost) throw new FunctionError(`the cost can be at most ${BCRYPT.mostCost}`, 1);
      if (bytesOfText(password).length > BCRYPT.mostBytes) {
        throw new FunctionError(`bcrypt takes at most ${BCRYPT.mostBytes} bytes`, 0);
      }
      const usedCost = cost < BCRYPT.leastCost ? BCRYPT.defaultCost : cost;
      return stringValue(bcryptHash(password, usedCost, host.randomBytes(16)));
    },
  });
}

/** The functions that answer differently each time. A plan cannot promise their results, so it leaves them unknown. */
export function impureFunctions(host: FunctionHost, mode: "unknown" | "run"): Record<string, LanguageFunction> {
  const inMode = (fn: ValueFunction) => (mode === "run" ? fn : { ...fn, call: () => unknownValue(stringType) });
  const source = (make: () => string) => define({ inputs: [], returns: stringType, call: () => stringValue(make()) });
  return {
    timestamp: inMode(source(() => formatDate(host.now()))),
    uuid: inMode(source(() => formatUuid(host.randomBytes(16)))),
    bcrypt: inMode(bcrypt(host)),
  };
}

export function planTimestampFunction(time: Date | undefined): LanguageFunction {
  return define({
    inputs: [],
    returns: stringType,
    mayBeNull: true,
    call: () => (time ? stringValue(formatDate(time)) : unknownValue(stringType)),
  });
}
