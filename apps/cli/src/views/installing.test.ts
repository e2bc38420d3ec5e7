import { expect, test } from "vitest";
import { installProgress } from "./installing.ts";

test("a download is told every two seconds", () => {
  const lines: string[] = [];
  let time = 0;
  const tell = installProgress({ line: (text = "") => lines.push(text), event() {}, log: undefined }, () => time);
  tell({ type: "fetching", subject: "a", version: "1.0.0" });
  for (; time < 4000; time += 500) tell({ type: "downloading", subject: "a", received: time * 1000, total: 4e6 });
  tell({ type: "installed", subject: "a", version: "1.0.0", signedBy: "AB" });
  expect(lines).toEqual(["a: fetching 1.0.0...", "a: 2.0 of 4.0 MB", "a: installed 1.0.0, signed by key AB"]);
});
