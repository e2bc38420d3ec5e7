import * as fs from "node:fs";
import { join } from "node:path";
import { toPlain } from "@planwalk/values";
import { describe, expect, test } from "vitest";
import { must, onDisk } from "../testing/projects.ts";

const STATE = "terraform.tfstate";
const json = (value: unknown) => `${JSON.stringify(value, undefined, 2)}\n`;
const SOURCES = {
  "main.tf": `variable "b" {}
variable "c" {}
resource "terraform_data" "kept" {
  input = "crème"
}
output "words" {
  value = ["brûlée", var.b, var.c, local.d]
}
`,
  "terraform.tfvars": '  b = "jalapeño"\n',
  "more.auto.tfvars.json": json({ c: "smörgås" }),
  "more.tf.json": json({ locals: { d: "açaí" } }),
};

const crlf = (text: string) => text.replaceAll("\n", "\r\n");
const utf16 = (text: string) => Buffer.from(`\ufeff${crlf(text)}`, "utf16le");

/** Applies the clean files, saves one of them anew, and plans. */
async function planAfter(file: string, save: (text: string) => string | Buffer) {
  const { dir, workspace } = await onDisk(SOURCES);
  await workspace.converge();
  fs.writeFileSync(join(dir, file), save(fs.readFileSync(join(dir, file), "utf8")));
  return workspace.plan();
}

async function expectNoChange(file: string, save: (text: string) => string | Buffer): Promise<void> {
  const { diagnostics, details } = await planAfter(file, save);
  expect(diagnostics).toEqual([]);
  expect([...(details?.changes ?? []), ...(details?.outputs ?? [])].map(({ action }) => action)).toEqual([
    "no-op",
    "no-op",
  ]);
}

async function expectRefusal(file: string, save: (text: string) => string | Buffer, cause: RegExp): Promise<void> {
  const { ok, diagnostics } = await planAfter(file, save);
  const told = diagnostics.map(({ range, detail }) => `${range?.file.name} ${detail}`);
  expect([ok, told.some((text) => text.includes(file) && cause.test(text))]).toEqual([false, true]);
}

describe.each([...Object.keys(SOURCES), STATE])("%s", (file) => {
  test.each([
    ["CRLF", crlf],
    ["a byte order mark", (text: string) => `\ufeff${text}`],
    ["UTF-16", utf16],
    ["big-endian UTF-16", (text: string) => utf16(text).swap16()],
  ])("means the same with %s", (_form, save) => expectNoChange(file, save));

  test.each([
    ["a Latin-1 value", (text: string) => Buffer.from(text, "latin1")],
    ["UTF-16 that is cut short", (text: string) => utf16(text).subarray(0, -1)],
  ])("is refused for %s", (_form, save) => expectRefusal(file, save, /UTF-8/));
});

describe.each(Object.keys(SOURCES))("%s", (file) => {
  test("is refused for a no-break space", () =>
    expectRefusal(file, (text) => text.replace("  ", "\u00a0"), /no-break/));

  test("is refused for curly quotes", () =>
    expectRefusal(file, (text) => text.replace(/"(\p{L}*[^\0-~]\p{L}*)"/u, "“$1”"), /curly/));
});

test.each(["main.tf", "terraform.tfvars"])("a comment in %s may hold any byte", (file) =>
  expectNoChange(file, (text) => Buffer.concat([Buffer.from("# café\n", "latin1"), Buffer.from(text)])),
);

test.each(["main.tf", "terraform.tfvars"])("bare carriage returns do not turn %s into one comment", (file) =>
  expectRefusal(file, (text) => `# note\n${text}`.replaceAll("\n", "\r"), /carriage return/),
);

test("heredocs, templates and files keep their carriage returns", async () => {
  const { workspace } = await onDisk({
    "main.tf": crlf('output "o" {\n  value = [<<EOT\na\nEOT\n  , templatefile("t", {}), file("f")]\n}\n'),
    t: "b\r\n",
    f: "\ufeffc\r\n",
  });
  await workspace.converge();
  const stored = must(await workspace.state.read())?.state.outputs.get("o");
  expect(stored && toPlain(stored.value)).toEqual(["a\r\n", "b\r\n", "\ufeffc\r\n"]);
});
