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
  /** Whether the configuration's JSON tells of each variable its type and whether it is required or ephemeral, and what is deprecated. */
  readonly describesDeclarations: boolean;
  /** Whether a plan lists the ephemeral instances that it opens. */
  readonly listsOpenings: boolean;
  /** Whether a provider's function may be named through an alias, as in `provider::aws::west::arn_parse`. */
  readonly hasAliasedFunctions: boolean;
  /** Whether a deprecated output or variable is noticed while validating too, and an output beyond the first local, output or variable that it is passed to. */
  readonly followsDeprecationsFar: boolean;
  /** Whether a deprecated variable is warned of even when it is set to null or its default. One of the root module then is so only in the plan. */
  readonly warnsOfEverySetting: boolean;
  /** Whether what a test's mock or override gives is known in the plan already. */
  readonly mocksWhilePlanning: boolean;
  /** Where a deprecated value that ends up in a resource is reported, and a deprecated variable of the root module. */
  readonly reportsDeprecationsAt: "argument" | "block";
}
