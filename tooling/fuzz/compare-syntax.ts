import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { positionAt } from "../../packages/diagnostics/src/internal.ts";
import { type Body, formatSource, parseNative } from "../../packages/hcl/src/index.ts";
import { type Comparison, type Difference, errorsOn, inScratchFolder, runTerraform } from "./terraform.ts";

function askPlanwalk(text: string): string {
  const file = { name: "generated", text };
  const formatted = formatSource(file);
  if (formatted.ok) return formatted.value;
  return errorsOn(formatted.diagnostics.map(({ range }) => positionAt(file, range?.start ?? 0).line));
}

const isValid = (text: string) => parseNative({ name: "", text }).diagnostics.length === 0;

/** What Terraform reports after a missing quote is its echo, which we leave out. */
function upToMissingQuote(text: string, lines: readonly number[]): number[] {
  const file = { name: "generated", text };
  const missing = parseNative(file).diagnostics.find(({ code }) => code === "line-break-in-a-quoted-string");
  return lines.filter((line) => !missing?.range || line <= positionAt(file, missing.range.start).line);
}

/** `terraform fmt` deletes a label that holds `$` or `%`, and we do not follow it there. */
function losesLabel(body: Body): boolean {
  return body.readAll().blocks.some((block) => /[$%]/.test(block.labels.join()) || losesLabel(block.body));
}

/** Only the first line that differs, since files are long. */
function firstDifference(input: string, terraform: string, planwalk: string): Difference {
  const [theirs, ours] = [terraform.split("\n"), planwalk.split("\n")];
  let line = 0;
  while (theirs[line] === ours[line]) line++;
  return { input, terraform: JSON.stringify(theirs[line]), planwalk: JSON.stringify(ours[line]) };
}

/** Compares the bytes of `fmt` for a valid file, and the lines of the errors for an invalid one. */
export function compareSyntax(sources: readonly string[]): Comparison {
  return inScratchFolder((folder) => {
    for (const [index, text] of sources.entries()) writeFileSync(join(folder, `${index}.tf`), text);
    const { stderr } = runTerraform(folder, "fmt", "-no-color");
    const errorLines = sources.map((): number[] => []);
    for (const [, index, line] of stderr.matchAll(/^ {2}on (\d+)\.tf line (\d+)/gm))
      errorLines[Number(index)]?.push(Number(line));

    const differences = sources.flatMap((input, index) => {
      const lines = errorLines[index] ?? [];
      const theirs =
        lines.length > 0 ? errorsOn(upToMissingQuote(input, lines)) : readFileSync(join(folder, `${index}.tf`), "utf8");
      const ours = askPlanwalk(input);
      if (ours === theirs || (lines.length === 0 && losesLabel(parseNative({ name: "", text: input }).body))) return [];
      // Unwrapping an interpolation of several lines, Terraform can break the file. We add parentheses.
      if (lines.length === 0 && !isValid(theirs) && isValid(ours)) return [];
      return [firstDifference(input, theirs, ours)];
    });
    return { differences, verdicts: errorLines.map((lines) => (lines.length > 0 ? "rejected" : "accepted")) };
  });
}
