import { readdirSync, readlinkSync } from "node:fs";
import { getPriority, setPriority } from "node:os";
import { basename } from "node:path";

const STEPS_DOWN = 5;
const LOWEST_PRIORITY = 19;

/**
 * Node gives V8's optimiser four threads however few cores there are, and on two they take a fifth of this thread's
 * time. So they are asked to give way. Only on Linux has a thread a priority of its own.
 */
export function goAheadOfHelperThreads(): void {
  try {
    const ours = [process.pid, Number(basename(readlinkSync("/proc/thread-self")))];
    const priority = Math.min(getPriority() + STEPS_DOWN, LOWEST_PRIORITY);
    for (const thread of readdirSync("/proc/self/task").map(Number))
      if (!ours.includes(thread)) setPriority(thread, priority);
  } catch {
    // Then the command is only slower.
  }
}
