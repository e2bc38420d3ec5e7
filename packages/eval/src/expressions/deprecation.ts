import { type Range, warning } from "@planwalk/diagnostics/internal";
import { type Mark, markedPaths, type Path, type Value, withoutMarksDeep } from "@planwalk/values/internal";
import type { Site } from "../scope/scope.ts";

// A deprecated output or attribute is marked, so that the warning appears where its value ends up being used.

type Deprecation = Extract<Mark, object>;

const isDeprecation = (mark: Mark): mark is Deprecation => typeof mark === "object";
const marksByDeclaration = new WeakMap<object, Deprecation>();

export function deprecationMark(declaration: object, origin: string, message: string): Deprecation {
  const mark = marksByDeclaration.get(declaration) ?? { kind: "deprecated", origin, message };
  marksByDeclaration.set(declaration, mark);
  return mark;
}

export function withoutDeprecations(value: Value): Value {
  return value.deepMarks.some(isDeprecation) ? withoutMarksDeep(value, isDeprecation) : value;
}

/** Warns of each deprecated part of a value, and returns it without those marks. */
export function reportDeprecated(site: Site, value: Value, rangeOf: (path: Path) => Range): Value {
  if (value.deepMarks.length === 0 || !value.deepMarks.some(isDeprecation)) return value;
  for (const mark of site.scope.ignoresDeprecations ? [] : value.deepMarks.filter(isDeprecation)) {
    const detail = `This uses ${mark.origin}, which is deprecated. ${mark.message}`.trimEnd();
    site.reporter.report(
      markedPaths(value, mark).map((path) => warning("Use of a deprecated value", detail, rangeOf(path))),
    );
  }
  return withoutDeprecations(value);
}

/** Whether a value that is only being passed on may keep deprecated parts, which may never be used. */
export const passesDeprecationsOn = ({ scope }: Site): boolean => scope.dialect?.followsDeprecationsFar ?? true;

/** For a value that is only being passed on. */
export function reportIfDeprecatedItself(site: Site, value: Value, range: Range): Value {
  return value.marks.some(isDeprecation) || !passesDeprecationsOn(site)
    ? reportDeprecated(site, value, () => range)
    : value;
}
