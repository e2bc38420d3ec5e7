import type { ConfigAddress, ProviderSource, ResourceName, Target } from "@planwalk/addrs";
import type { Range } from "@planwalk/diagnostics";
import type { Attribute, Body, Expression, Reference, Step, TypeDefaults } from "@planwalk/hcl/internal";
import type { Type, Value } from "@planwalk/values";
import type { ActionTrigger } from "./action.ts";
import type { Dialect } from "./dialect.ts";

/** What the files of one folder declare, with overrides merged in. The `range` of a block is its header. */
export interface Module {
  readonly dialect: Dialect;
  readonly variables: ReadonlyMap<string, Variable>;
  readonly locals: ReadonlyMap<string, Local>;
  readonly outputs: ReadonlyMap<string, Output>;
  readonly calls: ReadonlyMap<string, ModuleCall>;
  readonly checks: ReadonlyMap<string, Check>;
  /** Of every mode, the data sources of checks too, by `ResourceName.text`. */
  readonly resources: ReadonlyMap<string, Resource>;
  /** By the text of their names: `action.TYPE.NAME`. */
  readonly actions: ReadonlyMap<string, Action>;
  /** By `name` or `name.alias`. */
  readonly providers: ReadonlyMap<string, ProviderBlock>;
  /** By local name. */
  readonly requiredProviders: Requirements;
  /** By local name. */
  readonly providerMeta: ReadonlyMap<string, OpaqueBlock>;
  readonly moved: readonly Moved[];
  readonly removed: readonly Removed[];
  readonly imports: readonly Import[];
  readonly backend?: Backend;
  /** Where its `encryption` block is. That is read apart, before any state. */
  readonly encryption?: Range;
}

export interface Requirements extends ReadonlyMap<string, RequiredProvider> {
  /** The host of a provider that is not among them, if that is not Terraform's registry. */
  readonly registry?: string;
}

/** A block whose arguments only a schema can make sense of. */
export interface OpaqueBlock {
  readonly body: Body;
  readonly range: Range;
}

export interface Backend extends OpaqueBlock {
  readonly type: string;
}

export interface Condition {
  readonly condition: Expression;
  readonly errorMessage: Expression;
  readonly range: Range;
}

export interface Variable {
  readonly name: string;
  readonly range: Range;
  /** May have optional attributes. Dynamic when none is declared. */
  readonly type: Type;
  readonly typeDefaults?: TypeDefaults;
  readonly hasType: boolean;
  /** Already converted to the type. Absent when the variable is required. */
  readonly default?: Value;
  readonly defaultExpression?: Expression;
  readonly description?: string;
  readonly sensitive: boolean;
  readonly ephemeral: boolean;
  readonly nullable: boolean;
  /** Whether a module's `source` or `version` may use it. */
  readonly const: boolean;
  readonly deprecated?: string;
  readonly deprecatedRange?: Range;
  readonly validations: readonly Condition[];
}

export interface Local {
  readonly name: string;
  readonly expression: Expression;
  readonly range: Range;
}

export interface Output {
  readonly name: string;
  readonly range: Range;
  readonly expression: Expression;
  readonly type?: Type;
  readonly typeDefaults?: TypeDefaults;
  readonly description?: string;
  readonly sensitive: boolean;
  readonly ephemeral: boolean;
  readonly deprecated?: string;
  readonly deprecatedRange?: Range;
  readonly dependsOn: readonly Reference[];
  readonly preconditions: readonly Condition[];
}

export interface Repeatable {
  readonly count?: Expression;
  readonly forEach?: Expression;
  /** From its `lifecycle` block: whether it has one instance or none. */
  readonly enabled?: Expression;
  /** Where an override file sets `enabled`, which neither dialect takes from there. */
  readonly overridingEnabled?: Range;
  readonly dependsOn: readonly Reference[];
}

/** A provider configuration as a module names it: `aws` or `aws.west`. */
export interface ProviderReference {
  readonly localName: string;
  readonly alias?: string;
  /** Picks an instance of a configuration that has `for_each`. It is no part of `text`. */
  readonly key?: Expression;
  readonly text: string;
  readonly range: Range;
}

export interface PassedProvider {
  readonly inChild: ProviderReference;
  readonly inParent: ProviderReference;
}

export interface ModuleCall extends Repeatable {
  readonly name: string;
  readonly range: Range;
  /** The value of `sourceExpression`. */
  readonly source: string;
  readonly sourceExpression: Expression;
  readonly version?: string;
  readonly versionExpression?: Expression;
  /** Checked against the child's variables. */
  readonly arguments: ReadonlyMap<string, Attribute>;
  readonly providers: readonly PassedProvider[];
  readonly ignoreNestedDeprecations: boolean;
}

export interface Resource extends Repeatable {
  readonly name: ResourceName;
  readonly range: Range;
  readonly typeRange: Range;
  /** What is left for the provider's schema once the meta-arguments are taken out. */
  readonly body: Body;
  readonly providerSource: ProviderSource;
  readonly providerLocalName: string;
  /** The `provider` argument, where there is one. */
  readonly provider?: ProviderReference;
  /** The name of the `check` block around it. */
  readonly check?: string;
  readonly createBeforeDestroy: boolean | undefined;
  readonly preventDestroy: boolean;
  /** `destroy = false`: its objects are forgotten in place of being destroyed. */
  readonly skipDestroy?: boolean | undefined;
  readonly actionTriggers?: readonly ActionTrigger[] | undefined;
  readonly ignoreChanges: "all" | readonly (readonly Step[])[];
  readonly replaceTriggeredBy: readonly Reference[];
  readonly preconditions: readonly Condition[];
  readonly postconditions: readonly Condition[];
  readonly connection?: OpaqueBlock;
  readonly provisioners: readonly ProvisionerBlock[];
}

export interface Action
  extends Repeatable,
    Pick<Resource, "name" | "range" | "typeRange" | "providerSource" | "providerLocalName" | "provider"> {
  readonly type: string;
  /** The inside of its `config` block. */
  readonly body: Body;
}

export interface ProvisionerBlock extends OpaqueBlock {
  readonly type: string;
  readonly when: "create" | "destroy";
  readonly onFailure: "fail" | "continue";
  /** Its own arguments, laid over those of its resource's or `removed` block's connection. */
  readonly connection?: OpaqueBlock;
}

export interface VersionConstraint {
  /** As written: `>= 1.2, < 2`. */
  readonly text: string;
  readonly range: Range;
}

export interface ProviderBlock extends OpaqueBlock {
  readonly localName: string;
  readonly alias?: string;
  readonly source: ProviderSource;
  readonly forEach?: Expression;
  /** The old `version` argument. */
  readonly version?: VersionConstraint;
}

export interface RequiredProvider {
  readonly source: ProviderSource;
  readonly constraints: readonly string[];
  /** From `configuration_aliases`, without the local name. The default configuration is the empty string. */
  readonly aliases: readonly string[];
  readonly range: Range;
}

export interface Check {
  readonly name: string;
  readonly range: Range;
  readonly dataSource?: Resource;
  readonly assertions: readonly Condition[];
}

/** Both ends are relative to the module that declares it. */
export interface Moved {
  readonly from: Target;
  readonly to: Target;
  readonly range: Range;
}

export interface Removed {
  /** Relative to the module that declares it, and without keys. */
  readonly from: Target;
  readonly destroy: boolean;
  /** False if `destroy` is the dialect's default. */
  readonly isDestroyWritten: boolean;
  readonly range: Range;
  readonly connection?: OpaqueBlock;
  readonly provisioners: readonly ProvisionerBlock[];
}

export interface Import {
  readonly range: Range;
  /** Its keys may be expressions. */
  readonly to: Reference;
  readonly resource: ConfigAddress;
  readonly id?: Expression;
  readonly identity?: Expression;
  readonly forEach?: Expression;
  readonly provider?: ProviderReference;
}
