type Status = "pass" | "fail" | "error" | "unknown";

export type CheckedKind = "resource" | "output" | "check" | "var";

interface CheckedObject {
  readonly address: string;
  readonly status: Status;
  readonly failureMessages: readonly string[];
}

interface Tally {
  readonly expected: number;
  readonly statuses: Status[];
  readonly failureMessages: string[];
}

/** Collects how each condition fared, by the object that has it. */
export class CheckResults {
  readonly #byBlock = new Map<string, Map<string, Tally>>();

  /** `expected` is how many conditions the object has. It passes only when they all have. */
  record(block: string, address: string, expected: number, status: Status, failureMessage?: string): void {
    const objects = this.#byBlock.get(block) ?? new Map<string, Tally>();
    const tally = objects.get(address) ?? { expected, statuses: [], failureMessages: [] };
    this.#byBlock.set(block, objects.set(address, tally));
    tally.statuses.push(status);
    if (failureMessage) tally.failureMessages.push(failureMessage);
  }

  objectsOf(block: string): CheckedObject[] {
    return Array.from(this.#byBlock.get(block) ?? [], ([address, { expected, statuses, failureMessages }]) => ({
      address,
      status: overallStatus(statuses.length < expected ? [...statuses, "unknown"] : statuses),
      failureMessages,
    }));
  }
}

export function overallStatus(statuses: readonly Status[]): Status {
  return (["error", "fail", "unknown"] as const).find((status) => statuses.includes(status)) ?? "pass";
}
