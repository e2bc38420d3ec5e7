// Ends a run by saying how many tests were skipped for want of a tool, so that a green run is not misread.
import { HOW_TO_INSTALL } from "./locations.mjs";

const NOTE = /^needs (.+)$/;

export default class SkipReporter {
  onTestRunEnd(modules) {
    const needs = modules
      .flatMap((module) => [...module.children.allTests("skipped")])
      .map((test) => test.result().note?.match(NOTE)?.[1])
      .filter((tools) => tools !== undefined);
    if (needs.length === 0) return;
    const tools = [...new Set(needs.flatMap((list) => list.split(", ")))].sort();
    const count = needs.length === 1 ? "1 test was" : `${needs.length} tests were`;
    console.log(`${count} skipped because these tools are missing: ${tools.join(", ")}.\n${HOW_TO_INSTALL}`);
  }
}
