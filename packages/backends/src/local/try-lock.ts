import { hasCode } from "@planwalk/diagnostics/internal";
import { loadLockAddOn } from "./lock-add-on.ts";

/**
 * On Windows a lock bars every other descriptor from its bytes, our own too. So it covers one byte far beyond any content,
 * which is still within the range that Terraform locks.
 */
const FAR_BYTE = 2 ** 48;

/** An exclusive lock, held until the descriptor is closed. False if another has it. */
export function tryLock(descriptor: number): boolean {
  const [offset, length, refusal] = process.platform === "win32" ? [FAR_BYTE, 1, "EBUSY"] : [0, 0, "EAGAIN"];
  try {
    loadLockAddOn().tryLock(descriptor, offset, length, true);
    return true;
  } catch (thrown) {
    if (hasCode(thrown, refusal)) return false;
    throw thrown;
  }
}
