import { causesOf, type Wait, waitBecause } from "@planwalk/deferring/internal";

// Between components a wait is never precise: whatever depends on an unfinished one waits as a whole.

export function waitOn(subject: string): Wait {
  return waitBecause({ kind: "external", subject, unknowns: [] });
}

/** Names what a component instance waits for. */
export function awaitedIn(wait: Wait | undefined): string | undefined {
  return wait && causesOf(wait)[0]?.subject;
}
