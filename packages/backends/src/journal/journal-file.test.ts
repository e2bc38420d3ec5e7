import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { JournalBase } from "@planwalk/states/internal";
import { expect, onTestFinished, test } from "vitest";
import { JournalFile } from "./journal-file.ts";
import { wholeLinesOf } from "./lines.ts";

const base = (serial: number, lineage = "l"): JournalBase => ({ kind: "base", lineage, serial });

async function newJournal() {
  const dir = fs.mkdtempSync(join(tmpdir(), "planwalk-"));
  const journal = await JournalFile.create(join(dir, "journal"), base(0));
  onTestFinished(() => journal.close().then(() => fs.rmSync(dir, { recursive: true })));
  return { journal, records: () => [...wholeLinesOf(journal.path)].slice(1).map((line) => JSON.parse(line)) };
}

test("a record that cannot be formatted is a failure, but costs no other record", async () => {
  const { journal, records } = await newJournal();
  const broken = Object.defineProperty(base(2), "lineage", {
    get() {
      throw new RangeError("too long");
    },
  });
  journal.append(base(1), broken, base(3));
  journal.append(base(4));
  expect(records().map(({ serial }) => serial)).toEqual([0, 1, 3, 4]);
  expect(journal.failure?.message).toContain("too long");
});

test("lines longer than one read come back whole", async () => {
  const { journal, records } = await newJournal();
  const long = [base(1, "é€".repeat(500_000)), base(2), base(3, "€".repeat(400_000))];
  journal.append(...long);
  expect(records()).toEqual([base(0), ...long]);
});
