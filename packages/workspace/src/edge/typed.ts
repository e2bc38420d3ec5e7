import type { PlainObject, Sensitive, UNKNOWN } from "@planwalk/eval";
import type { MockedResource, Mocks } from "@planwalk/providers";
import type { ExactNumber } from "@planwalk/values";
import { addressOf } from "./addresses.ts";
import { checkArguments, having, listOf, text } from "./expect.ts";

/** What `planwalk providers types` writes of one resource type. */
interface Described {
  readonly object: object;
  /** The names of the attributes that a provider may set. */
  readonly computed: string;
}

/** Any part of a result may be unknown or secret. `Absent` is what a part that is not written may be. */
type Seen<T, Absent> =
  | typeof UNKNOWN
  | (Sensitive<T> & PlainObject)
  | (T extends readonly (infer Element)[]
      ? readonly Seen<Element, Absent>[]
      : T extends object
        ? Parts<T, Absent>
        : T extends number
          ? number | ExactNumber
          : T);

type Parts<T, Absent> = { readonly [Name in keyof T]: Seen<T[Name], Absent> | Absent };

type Narrowed<Item, T> = {
  readonly [Name in keyof Item]: Name extends "config"
    ? Parts<T, undefined>
    : Name extends "values" | "before" | "after"
      ? Parts<T, never> | Extract<Item[Name], null>
      : Item[Name];
};

type Answer<Type extends Described> = Partial<Pick<Type["object"], Type["computed"] & keyof Type["object"]>>;

type MockOf<Type extends Described> =
  Answer<Type> | ((args: Type["object"]) => Answer<Type>) | MockedResource<Type["object"], Answer<Type>>;

/** The calls that know the resource types of one configuration. */
export interface Typed<Types extends Record<keyof Types, Described>> {
  /** The instances or changes of one type, which is `TYPE`, `data.TYPE` or `ephemeral.TYPE`. */
  ofType<Item extends { readonly address: string }, Type extends keyof Types & string>(
    items: readonly Item[],
    type: Type,
  ): Narrowed<Item, Types[Type]["object"]>[];
  /** Has the compiler check mocks, and gives them back for `mockProvider`. */
  mocks(
    mocks: { readonly [Type in keyof Types]?: MockOf<Types[Type]> } & {
      readonly [name: `function.${string}`]: Mocks[string];
    },
  ): Mocks;
}

const OF_TYPE = [
  ["items", listOf(having({ address: text }))],
  ["type", text],
] as const;

/** For the file that `planwalk providers types` writes. */
export function typedBy<Types extends Record<keyof Types, Described>>(): Typed<Types> {
  return {
    ofType(items, wanted) {
      checkArguments("ofType", OF_TYPE, [items, wanted]);
      return items.filter(({ address }) => {
        const { mode, type } = addressOf(address).resource;
        return wanted === (mode === "managed" ? type : `${mode}.${type}`);
      }) as never;
    },
    mocks: (mocks) => mocks as Mocks,
  };
}
