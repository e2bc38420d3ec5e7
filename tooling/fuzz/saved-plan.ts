import { execFileSync } from "node:child_process";
import { dynamicType, type Value, valueFromMsgpack } from "../../packages/values/src/internal.ts";

/** The protobuf field numbers that lead from a plan to an output's change, its new value and that value's msgpack. */
const WAY_TO_OUTPUT = [4, 2, 2, 1];
const LENGTH_DELIMITED = 2;

function field(message: Uint8Array, wanted: number): Uint8Array {
  let at = 0;
  const varint = (): number => {
    const byte = message[at++] ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * varint();
  };
  while (at < message.length) {
    const tag = varint();
    const length = varint();
    if (tag % 8 !== LENGTH_DELIMITED) continue;
    if (tag >> 3 === wanted) return message.subarray(at, at + length);
    at += length;
  }
  throw new Error(`Terraform's saved plan lacks field ${wanted}.`);
}

/** The value of the only output. Unlike `show -json`, the saved plan keeps the types and refinements of unknowns. */
export function plannedOutput(planFile: string): Value {
  const plan = execFileSync("unzip", ["-p", planFile, "tfplan"], { maxBuffer: 2 ** 29 });
  const decoded = valueFromMsgpack(WAY_TO_OUTPUT.reduce<Uint8Array>(field, plan), dynamicType);
  if (!decoded.ok) throw new Error(`Terraform's saved plan cannot be read: ${decoded.problem.message}`);
  return decoded.value;
}
