import { expect, test } from "vitest";
import { raiseModules } from "./raise.ts";

const call = (source, version) =>
  `\ufeff# Why\r\nmodule "m" {\r\n\tsource="${source}"\r\n\tversion   = ${version} // pinned\r\n}`;
const raise = (text) => raiseModules({ name: "main.tf", text }, "acme/vpc/aws", "5.10.2");

test.each([
  ["acme/vpc/aws", '"5.9.0"', '"5.10.2"'],
  ["acme/vpc/aws//modules/nat", '"~> 4.0"', '"~> 5.10"'],
  ["registry.terraform.io/acme/vpc/aws", '">=3"', '">=5.10.2"'],
  ["acme/vpc/aws", '"6.0.0"', '"6.0.0"'],
  ["acme/other/aws", '"1.0.0"', '"1.0.0"'],
])("%s at %s goes to %s, and no other byte changes", (source, before, after) => {
  expect(raise(call(source, before)).text).toBe(call(source, after));
});

test.each(['">= 4, < 5"', "var.version"])("%s is left to a person", (version) => {
  const text = call("acme/vpc/aws", version);
  expect(raise(text)).toEqual({ text, notes: [expect.stringContaining("left alone")] });
});
