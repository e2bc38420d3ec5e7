import type { Diagnostic } from "@planwalk/diagnostics";
import { containsMark, SecretTexts, stringValue, type Value } from "@planwalk/values/internal";

/**
 * A provider sees no marks, so its copy of a secret argument has none, and can be passed on to anywhere. An error knows it
 * by its text. Nothing is searched until there is an error.
 */
export class CopiedSecrets {
  readonly #unsearched = new Set<Value>();
  readonly #texts = new SecretTexts([]);

  /** Hears of each resource's value that an expression reads. */
  note(object: Value): void {
    if (containsMark(object, "sensitive")) this.#unsearched.add(object);
  }

  mark(value: Value): Value {
    for (const object of this.#unsearched) this.#texts.add(new SecretTexts([object]).foundIn(object));
    this.#unsearched.clear();
    return this.#texts.mark(value);
  }

  hiddenIn(diagnostic: Diagnostic): Diagnostic {
    return containsMark(this.mark(stringValue(diagnostic.detail)), "sensitive")
      ? { ...diagnostic, detail: "The message is not shown, since it holds a secret." }
      : diagnostic;
  }
}
