import type { InstanceKey } from "@planwalk/addrs";
import { joinWaits, type Wait } from "@planwalk/deferring";
import type { OrFailed } from "@planwalk/diagnostics/internal";
import { type Expansion, hasKey, keysOf, SINGLE } from "@planwalk/instances/internal";
import {
  listValue,
  mapValue,
  Numbers,
  nullValue,
  objectValue,
  type Type,
  tupleValue,
  unknownValue,
  type Value,
} from "@planwalk/values/internal";

/** A value, with the deferred things that it was made from. */
export interface Evaluated {
  readonly value: Value;
  readonly wait?: Wait | undefined;
  /** A declared instance that has no object and is not being planned. The value of all the instances leaves it out. */
  readonly isAbsent?: boolean;
}

/**
 * What a name stands for: the instances of a resource or module call, or the one value of a variable or local.
 * A reference with a known key reads one instance; the value of them all is built once, if anyone needs it.
 */
export class Instances {
  readonly expansion: Expansion;
  readonly isKeyed: boolean;
  readonly at: (key: InstanceKey) => Evaluated;
  readonly #ownWait: Wait | undefined;
  readonly #elementType: Type | undefined;
  #whole: Evaluated | undefined;
  #outline: Evaluated | undefined;
  #waitOfAll: { readonly wait: Wait | undefined } | undefined;

  /** `wait` is that of the expansion itself. With an `elementType` the whole is a list or map, else a tuple or object. */
  constructor(expansion: Expansion, at: (key: InstanceKey) => Evaluated, wait?: Wait, elementType?: Type) {
    this.expansion = expansion;
    this.isKeyed = expansion.kind !== "single";
    this.at = at;
    this.#ownWait = wait;
    this.#elementType = elementType;
  }

  /** Also serves for instances that cannot be listed, with an unknown value that stands for them all. */
  static of(evaluated: Evaluated): Instances {
    return new Instances(SINGLE, () => evaluated);
  }

  /** The key of the instance that an index selects, if it plainly selects one. */
  keyFor(index: Value): string | number | undefined {
    if (index.marks.length > 0 || (index.kind !== "string" && index.kind !== "number")) return undefined;
    const text = index.kind === "string" ? index.value : Numbers.toText(index.value);
    const key = this.expansion.kind === "count" && /^\d+$/.test(text) ? Number(text) : text;
    return hasKey(this.expansion, key) ? key : undefined;
  }

  /** What any of the instances waits for. */
  get wait(): Wait | undefined {
    if (!this.isKeyed) return this.at(undefined).wait;
    this.#waitOfAll ??= { wait: joinWaits([this.#ownWait, ...keysOf(this.expansion).map((key) => this.at(key).wait)]) };
    return this.#waitOfAll.wait;
  }

  get whole(): Evaluated {
    if (!this.isKeyed) return this.at(undefined);
    this.#whole ??= { value: this.#collect((key) => this.at(key).value), wait: this.wait };
    return this.#whole;
  }

  /** The whole with its keys but none of its values, which is enough to find that a key is missing. */
  get outline(): Evaluated {
    if (!this.isKeyed) return this.at(undefined);
    this.#outline ??= { value: this.#collect(() => unknownValue(this.#elementType)), wait: this.#ownWait };
    return this.#outline;
  }

  #collect(valueAt: (key: InstanceKey) => Value): Value {
    const type = this.#elementType;
    if (this.expansion.kind === "disabled") return nullValue();
    const keys = keysOf(this.expansion);
    if (this.expansion.kind === "count") {
      const items = keys.slice(0, keys.findLastIndex((key) => !this.at(key).isAbsent) + 1).map(valueAt);
      return type ? listValue(type, items) : tupleValue(items);
    }
    const entries = new Map(keys.filter((key) => !this.at(key).isAbsent).map((key) => [String(key), valueAt(key)]));
    return type ? mapValue(type, entries) : objectValue(entries);
  }
}

export function single(evaluated: OrFailed<Evaluated>): OrFailed<Instances> {
  return evaluated && Instances.of(evaluated);
}
