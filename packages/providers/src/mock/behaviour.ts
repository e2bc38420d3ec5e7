import { didYouMean } from "@planwalk/diagnostics/internal";
import type { BlockSchema } from "@planwalk/schema";
import type { Plain } from "@planwalk/values";

type Attributes = Readonly<Record<string, Plain>>;

/** How the objects of a mocked resource type behave. `Stored` is such an object, and `Computed` a mock's answer. */
export interface MockBehaviour<Stored = Attributes, Computed = Readonly<Record<string, unknown>>> {
  /** Values for computed attributes, or a pure function that works them out from the configured arguments. */
  readonly computed?: Computed | ((args: Stored) => Computed);
  /** The arguments and nested blocks whose change makes a new object. */
  readonly replace?: readonly (keyof Stored & string)[];
  /** A message makes the call fail with it, and leaves the object as it was. */
  fail?(call: "create" | "read" | "update" | "delete", object: Stored): string | undefined;
  /** What a refresh finds: the attributes that differ now, null if the object is gone, or nothing. */
  drift?(object: Stored): { readonly [Name in keyof Stored]?: unknown } | null | undefined;
}

const SETTINGS = ["computed", "replace", "fail", "drift"];

/** Tells a behaviour from an answer, whose attributes may have any name. */
export class MockedResource<Stored = Attributes, Computed = Readonly<Record<string, unknown>>> {
  readonly #behaviour: MockBehaviour<Stored, Computed>;

  constructor(behaviour: MockBehaviour<Stored, Computed>) {
    this.#behaviour = behaviour;
  }

  get behaviour(): MockBehaviour<Stored, Computed> {
    return this.#behaviour;
  }
}

/** The mock of a resource type that is replaced, fails or drifts. A mistake in `behaviour` throws. */
export function mockResource<Stored = Attributes, Computed = Readonly<Record<string, unknown>>>(
  behaviour: NoInfer<MockBehaviour<Stored, Computed>>,
): MockedResource<Stored, Computed> {
  if (typeof behaviour !== "object" || behaviour === null) refuse("behaviour must be an object");
  for (const [name, setting] of Object.entries(behaviour)) {
    if (!SETTINGS.includes(name)) throw new TypeError(`mockResource has no "${name}".${didYouMean(name, SETTINGS)}`);
    if (setting === undefined) continue;
    if (name === "replace" && !Array.isArray(setting)) refuse("replace must be an array of names");
    if ((name === "fail" || name === "drift") && typeof setting !== "function") refuse(`${name} must be a function`);
  }
  return new MockedResource(behaviour);
}

function refuse(fault: string): never {
  throw new TypeError(`mockResource: ${fault}.`);
}

export function checkReplace(type: string, block: BlockSchema, { replace = [] }: MockBehaviour): void {
  const settable = [...block.attributes].flatMap(([name, { required, optional, writeOnly }]) =>
    (required || optional) && !writeOnly ? name : [],
  );
  const names = [...settable, ...block.blocks.keys()];
  const stray = replace.find((name) => !names.includes(name));
  if (stray === undefined) return;
  throw new TypeError(`"${stray}" in replace is no stored argument of ${type}.${didYouMean(String(stray), names)}`);
}
