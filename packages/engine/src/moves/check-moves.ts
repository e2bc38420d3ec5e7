import { ANY_KEY, instanceAddress, type Target, targetContains } from "@planwalk/addrs";
import { type Diagnostic, error, formatPlace } from "@planwalk/diagnostics";
import type { Expander } from "@planwalk/instances";
import { excludes, isExclusion } from "../program/exclusion.ts";
import type { Program } from "../program/program.ts";
import type { Moves } from "./apply-moves.ts";
import { describeEndpoint, type Endpoint, moduleOf, type Statement } from "./statement.ts";

/** What can be judged only once the instances are known: a source must be gone, and each end used once. */
export function checkStatements(program: Program, expander: Expander, statements: readonly Statement[]): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const partners = new Map<string, { readonly partner: string; readonly place: string }>();
  for (const { declared, depth, ...ends } of statements) {
    if (!declared) continue;
    const refuse = (summary: string, detail: string) => diagnostics.push(error(summary, detail, declared.range));
    for (const module of expander.moduleInstances(declared.module.node.path).known) {
      const within = (end: Endpoint) => ({ ...end, steps: [...module.steps, ...end.steps.slice(depth)] });
      const [from = "", to = ""] = [ends.from, ends.to].map((end) =>
        describeEndpoint(within(end)).replace(/\[\*\]$/, " (all of it)"),
      );
      if (from === to) refuse("Move to the same address", `This moves ${from} to where it already is.`);
      else if (isDeclared(program, expander, within(ends.from))) {
        refuse(
          "Moved, but still declared",
          `The configuration still declares ${from}. Rename its block, or delete this one.`,
        );
      }
      for (const [end, partner] of [
        [`from ${from}`, to],
        [`to ${to}`, from],
      ] as const) {
        const earlier = partners.get(end) ?? { partner, place: formatPlace(declared.range) };
        partners.set(end, earlier);
        if (earlier.partner !== partner)
          refuse("Ambiguous move", `The block at ${earlier.place} already has a different move ${end}.`);
      }
    }
  }
  return diagnostics;
}

function isDeclared(program: Program, expander: Expander, { steps, resource }: Endpoint): boolean {
  const module = moduleOf(steps);
  const declaration = program.modules.get(module.path.text);
  if (!declaration) return false;
  if (!resource)
    return (
      expander.claimModule(steps.at(-1)?.key === ANY_KEY ? moduleOf(steps.slice(0, -1)) : module).kind === "declared"
    );
  if (resource.key !== ANY_KEY)
    return expander.claim(instanceAddress(module, resource.name, resource.key)).kind === "declared";
  return declaration.resources.has(resource.name.text) && expander.claimModule(module).kind === "declared";
}

/** Moves change the whole state, so a targeted plan must cover both ends of each. */
export function checkMovesAreTargeted({ made }: Moves, targets: readonly Target[]): Diagnostic[] {
  if (targets.length === 0) return [];
  const ends = [...made.values()].flatMap(({ from, to }) => [from, to]);
  if (isExclusion(targets)) {
    const hit = targets.filter((target) => ends.some((end) => excludes(target, end))).map(({ text }) => text);
    const detail = `Objects have moved, and the plan must include them. Do not exclude ${hit.join(", ")}.`;
    return hit.length > 0 ? [error("Moves outside the targets", detail)] : [];
  }
  const missing = new Set(
    ends.filter((end) => !targets.some((target) => targetContains(target, end))).map((end) => end.resourceText),
  );
  if (missing.size === 0) return [];
  const flags = [...missing].sort().map((address) => `-target='${address}'`);
  return [
    error(
      "Moves outside the targets",
      `Objects have moved, and the plan must include them. Add:\n  ${flags.join("\n  ")}`,
    ),
  ];
}
