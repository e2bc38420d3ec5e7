import type { Surroundings } from "./command.ts";

export function describeCrash(thrown: unknown, env: Surroundings["env"]): string {
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  const trace = env.TF_LOG && thrown instanceof Error ? thrown.stack : "Set TF_LOG=debug to see where it happened.";
  return `\nError: Unexpected failure\n\nThis is a bug in Planwalk: ${message}\n${trace}\n`;
}
