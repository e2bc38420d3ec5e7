import { expect, test } from "vitest";
import { formatStateFile, parseStateFile } from "../index.ts";

function upgraded(modules: unknown) {
  const read = parseStateFile({ name: "old", text: JSON.stringify({ version: 3, serial: 7, lineage: "l", modules }) });
  return read.ok ? JSON.parse(formatStateFile(read.value)) : read.diagnostics[0]?.detail;
}

test("instances join into resources, with their taint, deposed objects, schema version and private data", () => {
  const meta = { schema_version: "2", timeouts: { create: 1 } };
  const resources = {
    "aws_vpc.main.0": { primary: { id: "a", attributes: { size: "1" }, meta, tainted: true }, provider: "aws.west" },
    "aws_vpc.main.1": { primary: null, deposed: [{ id: "b" }], provider: "aws.west" },
    "data.aws_ami.base": { primary: { id: "c" } },
  };
  const provider = 'module.net.provider["registry.terraform.io/-/aws"]';
  expect(upgraded([{ path: ["root", "net"], resources }])).toMatchObject({
    version: 4,
    serial: 7,
    lineage: "l",
    resources: [
      { module: "module.net", mode: "data", type: "aws_ami", name: "base", provider },
      {
        provider: `${provider}.west`,
        instances: [
          {
            index_key: 0,
            status: "tainted",
            schema_version: 2,
            attributes_flat: { id: "a", size: "1" },
            private: btoa('{"timeouts":{"create":1}}'),
          },
          { index_key: 1, deposed: "00000001", attributes_flat: { id: "b" } },
        ],
      },
    ],
  });
});

test("only the root's outputs are kept, as lists and maps where their elements are alike", () => {
  const outputs = { a: { value: ["x"], sensitive: true }, b: { value: { k: ["x"] } }, c: { value: ["x", ["y"]] } };
  const child = { path: ["root", "net"], outputs: { d: { value: "x" } } };
  expect(upgraded([{ path: ["root"], outputs }, child]).outputs).toEqual({
    a: { ...outputs.a, type: ["list", "string"] },
    b: { ...outputs.b, type: ["map", ["list", "string"]] },
    c: { ...outputs.c, type: ["tuple", ["string", ["tuple", ["string"]]]] },
  });
});

test("a part that cannot be read is named", () => {
  expect(upgraded([{ path: ["net"] }])).toContain("modules[0].path");
  expect(upgraded([{ path: ["root"], resources: { vpc: {} } }])).toContain("modules[0].resources.vpc");
});
