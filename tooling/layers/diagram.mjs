import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { ROWS } from "./rows.mjs";

/** The packages' declared dependencies as a Mermaid graph, without the edges that others imply. */
export function packageDiagram() {
  const reach = new Map();
  const lines = ["flowchart TD"];
  for (const folder of ROWS.filter((row) => row.startsWith("packages/"))) {
    const manifest = JSON.parse(readFileSync(new URL(`../../${folder}/package.json`, import.meta.url), "utf8"));
    const direct = Object.keys(manifest.dependencies ?? {}).flatMap((name) => /^@planwalk\/(.+)/.exec(name)?.[1] ?? []);
    const implied = new Set(direct.flatMap((name) => [...reach.get(name)]));
    const shown = direct.filter((name) => !implied.has(name));
    reach.set(basename(folder), new Set([...direct, ...implied]));
    if (shown.length > 0) lines.push(`  ${basename(folder)} --> ${shown.join(" & ")}`);
  }
  return `${lines.join("\n")}\n`;
}
