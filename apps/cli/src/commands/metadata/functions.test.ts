import { expect, test } from "vitest";
import { project } from "../../testing/project.ts";
import { DESCRIPTIONS } from "./descriptions.ts";

test("every function has a signature under both its names", async () => {
  const signatures = JSON.parse((await project().planwalk("metadata functions -json")).stdout).function_signatures;
  expect(Object.keys(signatures).sort()).toEqual(
    Object.keys(DESCRIPTIONS)
      .flatMap((name) => [name, `core::${name}`])
      .sort(),
  );
  expect(signatures.join).toMatchObject({
    return_type: "string",
    parameters: [{ type: "string" }],
    variadic_parameter: { type: ["list", "string"] },
  });
  expect(signatures.jsonencode.parameters[0].is_nullable).toBe(true);
});
