// Runs the tour's configuration, and holds each block of data on that page to what its stage really gives.
import { readFileSync } from "node:fs";
import { NEW_RUN } from "@planwalk/deferring";
import { needsOf } from "@planwalk/eval/internal";
import { referencesIn, scan } from "@planwalk/hcl";
import { formatJournalRecord, stateToRecord } from "@planwalk/states";
import { toPlain } from "@planwalk/values";
import { expect, test } from "vitest";
import { scopeOfRound } from "./deferral/finished.ts";
import { describeStep } from "./order/step.ts";
import { stepsToApply } from "./order/step-graph.ts";
import { loadProgram } from "./program/program.ts";
import { project } from "./testing/project.ts";

const pageUrl = new URL("../../../docs/tour.md", import.meta.url);
const page = readFileSync(pageUrl, "utf8");
const blocksIn = (language) =>
  Array.from(page.matchAll(new RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)\\n\`\`\`$`, "gm")), ([, text]) => text);

const show = (value) => (value.isWhollyKnown ? JSON.stringify(toPlain(value)) : "(unknown)");
const showChange = ({ action, address, after }) =>
  `${action} ${address.text}: ${["id", "input", "output"].map((name) => `${name} = ${show(after.entries.get(name))}`).join(", ")}`;
const after = (needs) => (needs.length > 0 ? `  after  ${needs.join(", ")}` : "");
const namedNeeds = (step) => [...new Set(step.needs.flatMap((need) => describeStep(need) ?? namedNeeds(need)))];

test("the tour shows what each stage gives", async () => {
  const [text] = blocksIn("hcl");
  const tour = project(text);
  const { resources } = tour.config.root.module;
  const program = (await loadProgram(tour.options(), [])).value;
  const first = (await tour.plan()).plan;
  const steps = stepsToApply(program, { ...first, scope: scopeOfRound(program, [], NEW_RUN) }).value;
  const journal = [];
  const { run } = await tour.applyPlan(first, {
    recorder: { record: (entry) => void journal.push(formatJournalRecord(entry)) },
  });
  const second = (await tour.plan({ run })).plan;
  const last = await tour.applyPlan(second);

  const stages = [
    [
      scan("toset(terraform_data.zones.output)")
        .map(({ kind }) => kind)
        .join(" "),
    ],
    Array.from(resources, ([name, { forEach }]) =>
      forEach
        ? `${name}: for_each refers to ${referencesIn(forEach).map(({ root }) => root)}`
        : `${name}: one instance`,
    ),
    program.graph.vertices.map((vertex) => vertex.name + after(Array.from(needsOf(vertex), ({ name }) => name))),
    first.changes.map(showChange),
    first.deferred.flatMap(({ change, reason, causes }) => [
      showChange(change),
      `reason: ${reason}`,
      ...causes.map(({ kind, subject, unknowns }) => `cause: the ${kind} of ${subject} needs ${unknowns}`),
    ]),
    steps.filter(({ work }) => work.change).map((step) => describeStep(step) + after(namedNeeds(step))),
    journal.map((line) => line.trim().replace(/"provider":.*("attributes":\{"id":"[^"]*").*/, "…$1…")),
    [
      `round: ${run.round}, isComplete: ${run.isComplete}`,
      `unfinished instances: ${run.unfinished.instances.map(({ text }) => text)}`,
    ],
    second.changes.map(showChange),
    stateToRecord(tour.state).resources.flatMap(({ type, name, instances }) =>
      instances.map(
        ({ index_key, attributes, dependencies = [] }) =>
          `${type}.${name} ${JSON.stringify({ index_key, id: attributes.id, dependencies })}`,
      ),
    ),
  ];
  expect(last.run.isComplete).toBe(true);
  expect(blocksIn("text")).toEqual(stages.map((lines) => lines.join("\n")));
});

test("each function that the tour names is declared in a file that it links to", () => {
  const sources = Array.from(page.matchAll(/\]\((\.\.\/packages[^)]+)\)/g), ([, path]) =>
    readFileSync(new URL(path, pageUrl), "utf8"),
  ).join("\n");
  const names = Array.from(page.matchAll(/`([a-z]+[A-Z]\w+)`/g), ([, name]) => name);
  expect(names).toContain("planProgram");
  expect(names.filter((name) => !new RegExp(`function ${name}\\b`).test(sources))).toEqual([]);
});
