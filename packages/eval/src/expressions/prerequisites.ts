import { type Diagnostic, error, FAILED, hasErrors, type OrFailed } from "@planwalk/diagnostics/internal";
import type { Reference } from "@planwalk/hcl";
import { unknownValue } from "@planwalk/values";
import type { Cell } from "../cells/cell.ts";
import { Instances } from "../cells/instances.ts";
import type { Builtin, Named, Referent, Uses } from "../scope/names.ts";
import type { Site } from "../scope/scope.ts";

const VALUE_ROOTS = new Set(["var", "local", "count", "each", "path", "terraform", "self"]);

/** The references that mean nothing at this site. They are errors even in a branch that is not taken. */
export function misplacedReferences(site: Site, uses: Uses): readonly Diagnostic[] {
  let diagnostics = uses.diagnostics;
  for (const { reference, referent } of uses.resolved) {
    const problem = checkPlace(site, referent, reference);
    if (problem) diagnostics = [...diagnostics, problem];
  }
  return diagnostics;
}

/** The same, for only some of the references. As in Terraform, a mistake about a resource or a module hides the others. */
export function misplacedAmong(site: Site, uses: Uses, references: readonly Reference[]): Diagnostic[] {
  const problemsOf = (reference: Reference) => {
    const referent = uses.referentOf(reference);
    const problem = referent && checkPlace(site, referent, reference);
    return [...uses.diagnosticsOf(reference), ...(problem ? [problem] : [])];
  };
  const aboutBlocks = references.filter(({ root }) => !VALUE_ROOTS.has(root)).flatMap(uses.diagnosticsOf);
  return hasErrors(aboutBlocks) && !site.scope.recovers ? aboutBlocks : references.flatMap(problemsOf);
}

function checkPlace(site: Site, referent: Referent, reference: Reference): Diagnostic | undefined {
  return referent.kind === "builtin"
    ? checkBuiltin(site, referent.name, reference)
    : checkNamed(site, referent.named, reference);
}

function checkBuiltin(site: Site, name: Builtin, { range }: Reference): Diagnostic | undefined {
  if (name === "count.index" && site.repetition.kind !== "count") {
    return error("No count here", "count.index exists only inside a block that sets count.", range);
  }
  if ((name === "each.key" || name === "each.value") && site.repetition.kind !== "for_each") {
    return error("No for_each here", `${name} exists only inside a block that sets for_each.`, range);
  }
  if (name === "self" && !site.self) {
    return error("No self here", "self exists only in provisioners, connections and postconditions.", range);
  }
  return undefined;
}

function checkNamed(site: Site, named: Named, reference: Reference): Diagnostic | undefined {
  if (named.declaration === site.owner && !site.own) {
    return error("Reference to itself", "This is part of the very value that it refers to.", reference.range);
  }
  return checkReach(site, named, reference);
}

export function checkReach(site: Site, named: Named, { range }: Reference): Diagnostic | undefined {
  const { check } = named;
  if (check !== undefined && check !== site.check) {
    return error(
      "Data source out of reach",
      `This data source belongs to check "${check}", and only that block can use it.`,
      range,
    );
  }
  return undefined;
}

/** Starts the cells that are needed. The answer is whether they all succeed, at once if they have all finished. */
export function whenReady(site: Site, needs: readonly Named[]): boolean | Promise<boolean> {
  let unfinished: Cell<OrFailed<Instances>>[] | undefined;
  let allSucceeded = true;
  for (const named of needs) {
    if (named.declaration === site.owner) continue;
    const cell = site.scope.named(named);
    if (cell.isFinished) allSucceeded &&= cell.result !== FAILED;
    else {
      unfinished ??= [];
      unfinished.push(cell);
    }
  }
  if (!unfinished) return allSucceeded;
  return Promise.all(unfinished.map((cell) => cell.promise)).then(
    (results) => allSucceeded && !results.includes(FAILED),
  );
}

/** What a name stands for, once `whenReady` has said yes. */
export function read(site: Site, named: Named): Instances {
  const instances = named.declaration === site.owner ? site.own : site.scope.named(named).result;
  if (instances) return instances;
  if (site.scope.recovers || named.declaration === site.owner) return Instances.of({ value: unknownValue() });
  throw new Error("A failed cell was read.");
}
