import fc from "fast-check";
import { expect, test } from "vitest";
import { isIdentifier, scan } from "./scanner.ts";

const spelled = (text: string) => scan(text).map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`);

test("keeps comments, and the parts of templates, as tokens", () => {
  expect(spelled('a /* b */ = "c$${d}${~ 1.5 }" # e\n')).toEqual([
    ...["name a", "comment /* b */", "= =", 'quote-open "', "text c$${d}", "${ ${~", "number 1.5"],
    ...["sequence-close }", 'quote-close "', "comment # e\n", "end "],
  ]);
});

test("a heredoc ends only at a line that holds just its marker", () => {
  expect(spelled("<<-A\r\nA b\r\n  A \r\n")).toEqual([
    ...["heredoc-open <<-A\r\n", "text A b\r\n", "heredoc-close   A ", "newline \r\n", "end "],
  ]);
});

test("tokens cover everything but spaces and tabs, in order", () => {
  const unit = fc.constantFrom(...'a1.e"$%{}~<-\n\r\t \\#/*é👍', "<<A\n", "\nA\n");
  const covers = fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
    let at = 0;
    for (const { start, end } of scan(text)) {
      expect(start).toBeGreaterThanOrEqual(at);
      expect(text.slice(at, start)).toMatch(/^[ \t]*$/);
      at = end;
    }
    expect(at).toBe(text.length);
  });
  fc.assert(covers, { seed: 1, numRuns: 500 });
});

test("an identifier may hold dashes and any script's letters", () => {
  expect(["a-b", "_1", "größe", "名前"].map(isIdentifier)).toEqual([true, true, true, true]);
  expect(["", "1a", "-a", "a.b", "a🙂"].some(isIdentifier)).toBe(false);
});
