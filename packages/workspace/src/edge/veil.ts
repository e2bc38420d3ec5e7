import type { InstanceAddress } from "@planwalk/addrs";
import type { Diagnostic, Outcome } from "@planwalk/diagnostics";
import type { Change } from "@planwalk/plans";
import { State, type StoredInstance, type StoredResource } from "@planwalk/states";

// The records of the lower packages hold secrets in the clear. A caller gets a veiled copy of each: every field reads as
// before, but a log shows only those that say what the record is. The originals, which get stored, are never touched.

/** Shown as they are. Any other field is hidden unless it is a number or a bool, so a new one cannot leak. */
const FACTS: ReadonlySet<string> = new Set([
  ...["address", "previousAddress", "deposedKey", "name", "dir", "subject", "kind", "type", "mode", "step"],
  ...["action", "reason", "status", "lineage", "terraformVersion", "provisioner", "diagnostics"],
]);

/** Fields that lead to more such records, which are veiled in their turn when they are read. */
const BRANCHES: ReadonlySet<string> = new Set([
  ...["plan", "root", "components", "changes", "change", "drift", "deferred", "deferredModules", "causes"],
  ...["state", "priorState", "previousRunState", "outputs", "inputs", "variables", "instances", "current", "deposed"],
  ...["modules", "module", "parent", "children", "call", "files", "range", "file"],
]);

/** Many records share these, and what is worked out about one is remembered by its identity. */
const PLACES: ReadonlySet<string> = new Set(["range", "file"]);

const INSPECT = Symbol.for("nodejs.util.inspect.custom");

type Fields = Readonly<Record<string, unknown>>;

function isShown(name: string, value: unknown): boolean {
  return FACTS.has(name) || value === undefined || typeof value === "number" || typeof value === "boolean";
}

class Veiled {
  readonly #original: Fields;
  #branches: Map<string, unknown> | undefined;

  /** Getters, which even a logger that calls no method leaves alone. They are shared, since a plan has many changes. */
  static readonly #getters = new Map<string, PropertyDescriptor>();

  constructor(original: Fields) {
    this.#original = original;
    for (const name of Object.getOwnPropertyNames(original)) {
      // The text of a very long state throws when it is read, and a plan works out its relevant attributes only then.
      if (name !== "text" && name !== "relevantAttributes" && isShown(name, original[name]))
        (this as Record<string, unknown>)[name] = original[name];
      else Object.defineProperty(this, name, Veiled.#getterOf(name));
    }
  }

  static #getterOf(name: string): PropertyDescriptor {
    const getter = Veiled.#getters.get(name) ?? {
      // A failed assertion prints what each listed getter gives, and a test often has diagnostics in one.
      enumerable: name !== "text",
      get(this: Veiled) {
        return BRANCHES.has(name) ? this.#branch(name) : this.#original[name];
      },
    };
    Veiled.#getters.set(name, getter);
    return getter;
  }

  #branch(name: string): unknown {
    this.#branches ??= new Map();
    if (!this.#branches.has(name))
      this.#branches.set(name, (PLACES.has(name) ? veiledOnce : veiled)(this.#original[name]));
    return this.#branches.get(name);
  }

  toJSON(): Fields {
    const entries = Object.entries(this.#original).filter(([, value]) => typeof value !== "function");
    return Object.fromEntries(entries.map(([name, value]) => [name, isShown(name, value) ? value : "(hidden)"]));
  }

  [INSPECT](): Fields {
    return this.toJSON();
  }
}

class VeiledMap<K, V> extends Map<K, V> {
  [INSPECT](): Map<K, string> {
    return new Map(Array.from(this.keys(), (key) => [key, "(hidden)"]));
  }
}

/** A record, or each record of a list, map or state, in a form that is safe to log. */
export function veiled<T>(original: T): T;
export function veiled(original: unknown): unknown {
  if (typeof original !== "object" || original === null) return original;
  if (Array.isArray(original)) return original.map(veiled);
  if (original instanceof Map) return new VeiledMap(Array.from(original, ([key, value]) => [key, veiled(value)]));
  if (original instanceof State) return veiledState(original);
  const isRecord = Object.getPrototypeOf(original) === Object.prototype;
  return isRecord && !isHarmlessChange(original) ? new Veiled(original as Fields) : original;
}

/** A plan may have a hundred thousand of these, and veiling them all would take a tenth of its time. */
function isHarmlessChange(record: Partial<Change>): boolean {
  const isUnmarked = record.before?.deepMarks.length === 0 && record.after?.deepMarks.length === 0;
  return isUnmarked && record.replacePaths !== undefined && !record.private && !record.importing;
}

/** Its objects are private, and are veiled as they are fetched. */
class VeiledState extends State {
  override instance(address: InstanceAddress): StoredInstance | undefined {
    return veiledOnce(super.instance(address));
  }

  override instances(): Iterable<StoredInstance> {
    return Array.from(super.instances(), veiledOnce);
  }

  override instancesOf(resourceText: string): Iterable<StoredInstance> {
    return Array.from(super.instancesOf(resourceText), veiledOnce);
  }

  override resources(): Iterable<StoredResource> {
    return Array.from(super.resources(), veiled);
  }
}

function veiledState(state: State): State {
  const copy = state.clone();
  for (const [name, output] of state.outputs) copy.outputs.set(name, veiled(output));
  return Object.setPrototypeOf(copy, VeiledState.prototype);
}

export function veiledOutcome<T>(outcome: Outcome<T>): Outcome<T> {
  return outcome.ok ? { ...outcome, value: veiled(outcome.value) } : outcome;
}

const copies = new WeakMap<object, unknown>();

function veiledOnce<T>(original: T): T;
function veiledOnce(original: unknown): unknown {
  if (typeof original !== "object" || original === null) return original;
  if (!copies.has(original)) copies.set(original, veiled(original));
  return copies.get(original);
}

/** A range holds its whole file, with every default and password that is written in it. */
export function veiledDiagnostic(diagnostic: Diagnostic): Diagnostic {
  const { range } = diagnostic;
  return range ? { ...diagnostic, range: { ...range, file: veiledOnce(range.file) } } : diagnostic;
}
