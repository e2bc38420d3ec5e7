import type { Outcome } from "@planwalk/diagnostics";
import { formatJournalRecord, JOURNAL_HEADER, parseJournal, State } from "@planwalk/states/internal";
import { expect, test } from "vitest";
import { digestOf } from "../digest.ts";
import type { StateFormat } from "../format.ts";
import { replay } from "./replay.ts";

type Parts = Map<string | undefined, State>;

const FORMAT: Pick<StateFormat<Parts>, "clone" | "part" | "format"> = {
  format: () => "the usual layout",
  clone: (parts) => new Map(Array.from(parts, ([name, state]) => [name, state.clone()])),
  part(parts, name) {
    const state = parts.get(name) ?? new State();
    parts.set(name, state);
    return state;
  },
};
const PROVIDER = 'provider["registry.terraform.io/example/lab"]';
const SNAPSHOT = { text: "the text", file: { lineage: "l", serial: 2, terraformVersion: "", state: new Map() } };

function must<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(outcome.diagnostics[0]?.detail);
  return outcome.value;
}

function journalOf(digest: string | undefined, ...entries: object[]) {
  const base = formatJournalRecord({ kind: "base", lineage: "l", serial: 2, digest });
  const lines = entries.map((entry) => `${JSON.stringify({ address: "lab_item.a", ...entry })}\n`);
  return must(parseJournal({ name: "journal", text: JOURNAL_HEADER + base + lines.join("") }));
}

const made = (component: string) => ({ kind: "result", component, provider: PROVIDER, objects: [{}] });

test("one address in several components is several objects, and a removed component stays removed", () => {
  const started = { kind: "start", component: "component.slow", action: "create" };
  const journal = journalOf(undefined, started, made("component.new"), { kind: "result", component: "component.gone" });
  expect([...(replay(journal, SNAPSHOT, FORMAT).state?.keys() ?? [])]).toEqual(["component.new"]);
  expect(journal.unfinished).toMatchObject([{ component: "component.slow" }]);
});

test("a snapshot whose write was never confirmed is known by its text", () => {
  const continues = (text: string) => replay(journalOf(digestOf(text), made("component.a")), SNAPSHOT, FORMAT).state;
  expect([continues("the text")?.size, continues("another text")]).toEqual([1, undefined]);
});

test("a snapshot is still itself in another layout", () => {
  expect(replay(journalOf(digestOf("the usual layout"), made("component.a")), SNAPSHOT, FORMAT).state?.size).toBe(1);
});

test("a journal of release 0.1 holds a snapshot to the digest that it noted before the write", () => {
  const journal = journalOf(digestOf("another text"), { kind: "base", lineage: "l", serial: 2 }, made("component.a"));
  expect(replay(journal, SNAPSHOT, FORMAT).state).toBeUndefined();
});
