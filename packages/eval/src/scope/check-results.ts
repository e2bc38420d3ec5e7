export type CheckStatus = "pass" | "fail" | "error" | "unknown";

export type CheckedKind = "resource" | "output" | "check" | "var";

/** The object that has the conditions. */
export interface CheckedSubject {
  readonly kind: CheckedKind;
  /** Within its scope and without a key: `var.size`, `aws_instance.web`. */
  readonly name: string;
  /** Of an instance of a resource. */
  readonly address?: string;
  /** How many conditions it has in all. It passes only when they all have. */
  readonly total: number;
}

interface CheckedObject {
  readonly address: string;
  readonly status: CheckStatus;
  readonly failureMessages: readonly string[];
}

interface Tally {
  readonly expected: number;
  readonly statuses: CheckStatus[];
  readonly failureMessages: string[];
}

/** Collects how each condition fared, by the object that has it. */
export class CheckResults {
  readonly #byBlock = new Map<string, Map<string, Tally>>();

  /** `expected` is how many conditions the object has. It passes only when they all have. */
  record(block: string, address: string, expected: number, status: CheckStatus, failureMessage?: string): void {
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

export function overallStatus(statuses: readonly CheckStatus[]): CheckStatus {
  return (["error", "fail", "unknown"] as const).find((status) => statuses.includes(status)) ?? "pass";
}
