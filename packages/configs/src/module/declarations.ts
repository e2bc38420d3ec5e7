import { type Diagnostic, didYouMean, error, formatPlace, type Range } from "@planwalk/diagnostics/internal";

/** The things of one kind that a module declares: each name once, though an override file may then amend it. */
export class Declarations<T extends { readonly range: Range }> {
  readonly byName = new Map<string, T>();

  constructor(
    private readonly kind: string,
    private readonly diagnostics: Diagnostic[],
  ) {}

  declare(name: string, declared: T): void {
    const first = this.byName.get(name);
    if (first) {
      const detail = `This module already declares "${name}", at ${formatPlace(first.range)}.`;
      this.diagnostics.push({
        ...error(`Duplicate ${this.kind}`, detail, declared.range),
        code: "duplicate-declaration",
      });
    } else this.byName.set(name, declared);
  }

  override(name: string, range: Range, amend: (base: T) => T): void {
    const base = this.byName.get(name);
    if (base) this.byName.set(name, amend(base));
    else {
      const detail = `No other file declares the ${this.kind} "${name}".${didYouMean(name, this.byName.keys())}`;
      this.diagnostics.push(error("Nothing to override", detail, range));
    }
  }
}
