import type { Surroundings } from "../surroundings.ts";

export const OUT_OF_MEMORY = `
Error: Out of memory

Planwalk needed more memory than it may use, and has stopped.

Your state is safe. A plan changes nothing. An apply records each change as it finishes, so the next command in this folder
recovers those, and names any that were under way.

Allow more memory, in megabytes, and run the command again: NODE_OPTIONS=--max-old-space-size=8192, for example. If it
then finds the state locked, free the lock with "planwalk force-unlock". A smaller configuration needs less memory.
`;

function isOutOfMemory(thrown: unknown): boolean {
  if (!(thrown instanceof Error)) return false;
  const code = "code" in thrown ? thrown.code : undefined;
  return code === "ERR_WORKER_OUT_OF_MEMORY" || thrown.message === "Array buffer allocation failed";
}

export function describeCrash(thrown: unknown, env: Surroundings["env"]): string {
  if (isOutOfMemory(thrown)) return OUT_OF_MEMORY;
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  const trace = env.TF_LOG && thrown instanceof Error ? thrown.stack : "Set TF_LOG=debug to see where it happened.";
  return `\nError: Unexpected failure\n\nThis is a bug in Planwalk: ${message}\n${trace}\n`;
}
