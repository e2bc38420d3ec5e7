import type { View } from "./view.ts";

export function showSettled(view: View, descriptions: readonly string[]): void {
  for (const description of descriptions) view.line(`Settled: ${description}`);
  if (descriptions.length === 0) view.line("There was nothing to settle.");
}
