import { execFileSync } from "node:child_process";
import { typeToJson } from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { offlineEnv, terraformPath, testWith } from "../../../tooling/testing/tools.mjs";
import { createFunctions } from "./index.ts";
import { builtIns, hostWith, run, runPlain } from "./testing/run.ts";

interface Signature {
  readonly parameters?: readonly { readonly type: unknown; readonly is_nullable?: boolean }[];
}

testWith(["terraform"], "every function of Terraform's is here, with the same parameters", () => {
  const options = { encoding: "utf8", env: { ...process.env, ...offlineEnv } } as const;
  const listing = execFileSync(terraformPath, ["metadata", "functions", "-json"], options);
  const signatures: Record<string, Signature> = JSON.parse(listing).function_signatures;
  const removed = ["list", "map", "core::list", "core::map"];
  expect([...builtIns.keys()].filter((name) => !removed.includes(name)).sort()).toEqual(Object.keys(signatures).sort());

  for (const [name, { parameters = [] }] of Object.entries(signatures)) {
    const fn = builtIns.get(name);
    if (!fn || fn.kind === "expressions") continue;
    const ours = fn.parameters.map(({ type, allowNull }) => [typeToJson(type), allowNull ?? false]);
    expect(ours, name).toEqual(parameters.map(({ type, is_nullable }) => [type, is_nullable ?? false]));
  }
});

test("impure functions ask the host, or wait for the apply", () => {
  expect(runPlain("[timestamp(), uuid()]")).toEqual(["2031-05-06T07:08:09Z", "00010203-0405-0607-0809-0a0b0c0d0e0f"]);
  const planning = createFunctions({ host: hostWith(), impure: "unknown", planTimestamp: new Date(0) });
  for (const call of ["timestamp()", "uuid()", 'bcrypt("a")']) expect(run(call, {}, planning).kind).toBe("unknown");
  expect(runPlain("plantimestamp()", {}, planning)).toBe("1970-01-01T00:00:00Z");
  expect(run("plantimestamp()").kind).toBe("unknown");
});

test("only a console has `type`", () => {
  const inConsole = createFunctions({ host: hostWith(), impure: "run", console: true });
  expect(runPlain("type({ a = tolist([1]) })", {}, inConsole)).toBe("object({\n    a: list(number),\n})");
  expect(builtIns.get("type")).toBeUndefined();
});
