import { compareParsedVersions, parseVersion, type Version } from "./version.ts";

type Operator = "=" | "!=" | ">" | ">=" | "<" | "<=" | "~>";

export interface Bound {
  readonly operator: Operator;
  readonly version: Version;
}

const OPERATORS: readonly Operator[] = ["!=", ">=", "<=", "~>", "=", ">", "<"];

function parseBound(text: string): Bound | undefined {
  const operator = OPERATORS.find((candidate) => text.startsWith(candidate));
  const version = parseVersion(text.slice(operator?.length ?? 0).trim());
  return version && { operator: operator ?? "=", version };
}

/** Reads `>= 1.2, < 2`. */
export function parseConstraint(text: string): Bound[] | undefined {
  const bounds = text.split(",").map((part) => parseBound(part.trim()));
  return bounds.every((bound) => bound !== undefined) ? bounds : undefined;
}

/** `~>` lets only the last written number grow, and never any of the first `alwaysFixed`. */
export function meetsBound(version: Version, bound: Bound, alwaysFixed: number): boolean {
  const order = compareParsedVersions(version, bound.version);
  switch (bound.operator) {
    case "=":
      return order === 0;
    case "!=":
      return order !== 0;
    case ">":
      return order > 0;
    case ">=":
      return order >= 0;
    case "<":
      return order < 0;
    case "<=":
      return order <= 0;
    case "~>": {
      const { numbers } = bound.version;
      const fixed = numbers.slice(0, Math.max(alwaysFixed, numbers.length - 1));
      return order >= 0 && fixed.every((number, at) => number === (version.numbers[at] ?? 0));
    }
  }
}

function satisfies(version: string, constraints: readonly string[], alwaysFixed: number): boolean {
  const parsed = parseVersion(version);
  const bounds = constraints.length === 0 ? [] : parseConstraint(constraints.join(","));
  if (!parsed || !bounds) return false;
  if (parsed.prerelease.length > 0 && !bounds.some((bound) => bound.operator === "=")) return false;
  return bounds.every((bound) => meetsBound(parsed, bound, alwaysFixed));
}

/** By the rules for providers: `~> 3` stays below 4, and a prerelease is chosen only by naming it exactly. */
export function satisfiesConstraints(version: string, constraints: readonly string[]): boolean {
  return satisfies(version, constraints, 1);
}

/** By the rules for registry modules, where `~> 3` has no upper end. */
export function satisfiesModuleConstraint(version: string, constraint: string | undefined): boolean {
  return satisfies(version, constraint === undefined ? [] : [constraint], 0);
}

const LOCK_FILE_ORDER = [">", ">=", "=", "~> patch", "~> minor", "<=", "<", "!="];

function spellOut({ operator, version }: Bound) {
  const length = operator === "~>" && version.numbers.length < 3 ? 2 : 3;
  const numbers = Array.from({ length }, (_, at) => version.numbers[at] ?? 0).join(".");
  const text = version.prerelease.length > 0 ? `${numbers}-${version.prerelease.join(".")}` : numbers;
  const rank = LOCK_FILE_ORDER.indexOf(operator === "~>" ? `~> ${length === 3 ? "patch" : "minor"}` : operator);
  return { version, rank, text: operator === "=" ? text : `${operator} ${text}` };
}

/** The one spelling of a provider's constraints that Terraform accepts in a lock file. */
export function normalConstraints(constraints: readonly string[]): string {
  const bounds = constraints.flatMap((text) => parseConstraint(text) ?? []).map(spellOut);
  bounds.sort((a, b) => compareParsedVersions(a.version, b.version) || a.rank - b.rank);
  return [...new Set(bounds.map(({ text }) => text))].join(", ");
}
