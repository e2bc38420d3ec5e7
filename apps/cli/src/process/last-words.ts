import { OUT_OF_MEMORY } from "./crash.ts";

const WATCH_MILLISECONDS = 25;
/** Below this no limit is near, and nothing needs to be loaded to find out. */
const SMALL_BYTES = 64 * 2 ** 20;

/**
 * Node cannot always end just the thread that has run out of memory: over one large allocation V8 aborts the process, and
 * in a container the kernel kills it. So once a quarter of what is allowed is in use, a shell stands by to tell the user.
 */
export function prepareLastWords(): void {
  const watch = setInterval(() => {
    const used = process.memoryUsage.rss();
    if (used < SMALL_BYTES) return;
    const { heap_size_limit } = process.getBuiltinModule("node:v8").getHeapStatistics();
    if (used < Math.min(heap_size_limit, process.constrainedMemory() || Number.POSITIVE_INFINITY) / 4) return;
    clearInterval(watch);
    const { spawn } = process.getBuiltinModule("node:child_process");
    const shell = spawn("/bin/sh", ["-c", 'read -r _; printf %s "$1" >&2', "planwalk-last-words", OUT_OF_MEMORY], {
      env: {},
      stdio: ["pipe", "ignore", "inherit"],
      detached: true,
    });
    shell.on("error", () => {});
    process.on("exit", () => shell.kill("SIGKILL"));
  }, WATCH_MILLISECONDS);
}
