import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { inScratchDir, planwalk, run } from "../conformance/lib/cli.mjs";
import { packageDiagram } from "../layers/diagram.mjs";
import { actualOutput, examplesIn, oneLine, promisedOutput } from "./examples.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (path) => readFileSync(join(root, path), "utf8");
const blocksIn = (markdown, language) =>
  Array.from(markdown.matchAll(new RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)^\`\`\`$`, "gm")), (match) => match[1]);
const pages = [
  "README.md",
  ...readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

test.each(["README.md", "docs/library.md", "docs/testing.md"])(
  "the examples in %s print what they say",
  async (page) => {
    const examples = examplesIn(read(page));
    expect(examples).not.toHaveLength(0);
    for (const example of examples) {
      expect(promisedOutput(example)).not.toBe("");
      expect(await actualOutput(join(root, "packages/workspace"), example)).toBe(promisedOutput(example));
    }
  },
);

test("no page or README has TypeScript under another name, which would go unchecked", () => {
  const readmes = readdirSync(join(root, "packages")).map((name) => `packages/${name}/README.md`);
  expect([...pages, ...readmes].filter((page) => /^```(typescript|tsx|js|javascript)$/m.test(read(page)))).toEqual([]);
});

test.each(["README.md", "docs/getting-started.md", "docs/testing.md"])(
  "each command in %s prints the lines shown below it",
  (path) =>
    inScratchDir(async (cwd) => {
      const page = read(path);
      const [main, ...others] = blocksIn(page, "hcl");
      writeFileSync(join(cwd, "main.tf"), main);
      for (const [text, name] of others.flatMap((block) => [/^# (tests\/.*)\n[\s\S]*/.exec(block)].filter(Boolean))) {
        mkdirSync(join(cwd, "tests"), { recursive: true });
        writeFileSync(join(cwd, name), text);
      }
      const steps = blocksIn(page, "console")
        .join("")
        .split(/^\$ planwalk /m)
        .slice(1);
      expect(steps).not.toHaveLength(0);
      for (const step of steps) {
        const [command, ...lines] = step.trim().split("\n");
        const { exit, stdout } = await run(planwalk, command.split(" "), { cwd });
        expect(exit).toBe(0);
        for (const line of lines) expect(oneLine(stdout)).toContain(oneLine(line));
      }
    }),
);

test.each(pages)("every link in %s leads to a file", (page) => {
  const targets = Array.from(read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g), (match) => match[1]);
  expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
});

test("the architecture page shows the real edges between packages", () => {
  expect(blocksIn(read("docs/architecture.md"), "mermaid")).toEqual([packageDiagram()]);
});
