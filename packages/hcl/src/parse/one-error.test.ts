import { expect, test } from "vitest";
import { parseNative } from "./parse.ts";

const TEXT = `resource "thing" "a" {
  name  = "one \${var.two}"
  ports = [80, max(1, 2)]
  tags = {
    owner = "it's; here"
  }
  rule {
    action = var.open ? "allow" : "deny"
  }
}

output "b" {
  value = [for tag in thing.a.tags : upper(tag)]
}
`;

test("leaving out any one quote, bracket or sign gives at most one error", () => {
  const noisy = [...TEXT.matchAll(/["{}[\](),=?:]/g)].flatMap(({ index }) => {
    const { diagnostics } = parseNative({ name: "main.tf", text: TEXT.slice(0, index) + TEXT.slice(index + 1) });
    return diagnostics.length > 1
      ? [`${TEXT.slice(index - 8, index + 1)}: ${diagnostics.map(({ summary }) => summary)}`]
      : [];
  });
  expect(noisy).toEqual([]);
});
