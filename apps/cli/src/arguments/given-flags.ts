import type { FlagName } from "./flags.ts";

const MILLISECONDS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** The flags that were given, already checked. Where one is repeated and takes one value, the last wins. */
export class Flags {
  constructor(readonly inOrder: readonly { readonly name: FlagName; readonly value: string }[]) {}

  without(name: FlagName): Flags {
    return new Flags(this.inOrder.filter((flag) => flag.name !== name));
  }

  all(name: FlagName): string[] {
    return this.inOrder.filter((flag) => flag.name === name).map((flag) => flag.value);
  }

  text(name: FlagName): string | undefined {
    return this.all(name).at(-1);
  }

  isOn(name: FlagName): boolean {
    return this.text(name) === "true";
  }

  /** For a switch that is on by default. */
  isOff(name: FlagName): boolean {
    return this.text(name) === "false";
  }

  count(name: FlagName): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : Number(text);
  }

  milliseconds(name: FlagName): number {
    const parts = [...(this.text(name) ?? "").matchAll(/([\d.]+)([a-z]+)/g)];
    return parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (MILLISECONDS[unit] ?? 0), 0);
  }
}
