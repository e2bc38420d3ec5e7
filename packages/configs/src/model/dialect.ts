/** Whose language a configuration is written in. */
export type DialectName = "terraform" | "opentofu";

/** The facts in which the two languages differ. */
export interface Dialect {
  readonly name: DialectName;
  readonly title: string;
  /** What `required_version` is compared with. */
  readonly version: string;
  /** The host of a provider or a module whose source names none. */
  readonly registry: string;
  /** Other names for the first word of a reference. */
  readonly synonyms: ReadonlyMap<string, string>;
  /** Whether every variable may be used while modules are loaded, and not only a `const` one. */
  readonly hasEarlyVariables: boolean;
  /** Whether a module call that gains or loses `count` keeps its objects, as a resource does. */
  readonly impliesModuleMoves: boolean;
  /** Whether the configuration's JSON tells of each variable its type, and whether it is required. */
  readonly describesVariableTypes: boolean;
  /** Whether a deprecated output is noticed while validating too, and inside the modules that it is passed to. */
  readonly followsDeprecationsFar: boolean;
  /** Where a deprecated value that ends up in a resource is reported. */
  readonly reportsDeprecationsAt: "argument" | "block";
}
