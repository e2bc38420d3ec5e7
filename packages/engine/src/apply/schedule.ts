import TinyQueue from "tinyqueue";
import { followersIn, type Step } from "../order/step.ts";

/** Whether a step calls a provider, and so needs a slot. */
const isCall = ({ work }: Step) =>
  work.kind === "destroy" ||
  work.kind === "refresh" ||
  work.kind === "invoke" ||
  (work.kind === "apply" && work.change.action !== "no-op");

/** For each step, the most calls that must follow one another from its start to the end of the apply. */
function remainingPaths(steps: readonly Step[], followers: ReadonlyMap<Step, readonly Step[]>): Map<Step, number> {
  const lengths = new Map<Step, number>();
  const unmeasured = new Map(steps.map((step) => [step, followers.get(step)?.length ?? 0]));
  const measured = steps.filter((step) => unmeasured.get(step) === 0);
  for (const step of measured) {
    const length = (lengths.get(step) ?? 0) + (isCall(step) ? 1 : 0);
    lengths.set(step, length);
    for (const need of step.needs) {
      lengths.set(need, Math.max(lengths.get(need) ?? 0, length));
      const left = (unmeasured.get(need) ?? 0) - 1;
      unmeasured.set(need, left);
      if (left === 0) measured.push(need);
    }
  }
  return lengths;
}

/**
 * Runs each step once all that it needs has succeeded. What follows a failure never starts; the rest goes on. Of the calls
 * that are ready, at most `slots` run, those on the longest remaining path first. A step may free its slot before it ends.
 * An exception is a bug, but it surfaces only when the steps in flight have ended, so that their results are kept.
 */
export async function runSteps(
  steps: readonly Step[],
  perform: (step: Step, freeSlot: () => void) => Promise<boolean>,
  slots: number,
): Promise<void> {
  const followers = followersIn(steps);
  const paths = remainingPaths(steps, followers);
  const waitingFor = new Map(steps.map((step) => [step, step.needs.length]));
  const ready = new TinyQueue<{ step: Step; path: number; turn: number }>(
    [],
    (a, b) => b.path - a.path || a.turn - b.turn,
  );
  // The steps under way that hold no slot, counted by their paths. One of them may be about to release a more urgent call.
  const preparing = new Map<number, number>();
  const thrown: unknown[] = [];
  const count = { released: 0, succeeded: 0, running: 0, calls: 0 };

  await new Promise<void>((finish) => {
    const release = (step: Step) => {
      const path = paths.get(step) ?? 0;
      count.released++;
      if (isCall(step)) ready.push({ step, path, turn: count.released });
      else start(step, path);
    };
    const admit = () => {
      for (let next = ready.peek(); next && count.calls < slots && thrown.length === 0; next = ready.peek()) {
        const { step, path } = next;
        const isScarce = count.calls + ready.length >= slots;
        if (isScarce && [...preparing.keys()].some((other) => other > path)) break;
        ready.pop();
        start(step, path);
      }
      if (count.running === 0) finish();
    };
    const succeed = (step: Step) => {
      count.succeeded++;
      for (const follower of followers.get(step) ?? []) {
        const left = (waitingFor.get(follower) ?? 0) - 1;
        waitingFor.set(follower, left);
        if (left === 0 && thrown.length === 0) release(follower);
      }
    };
    const start = (step: Step, path: number) => {
      let holdsSlot = isCall(step);
      const pathAfter = holdsSlot ? path - 1 : path;
      count.running++;
      if (holdsSlot) count.calls++;
      else tally(preparing, pathAfter, 1);
      const freeSlot = () => {
        if (!holdsSlot) return;
        holdsSlot = false;
        count.calls--;
        tally(preparing, pathAfter, 1);
        admit();
      };
      const end = (hasSucceeded: boolean) => {
        if (hasSucceeded) succeed(step);
        count.running--;
        if (holdsSlot) count.calls--;
        else tally(preparing, pathAfter, -1);
        admit();
      };
      perform(step, freeSlot).then(end, (error) => {
        thrown.push(error);
        end(false);
      });
    };
    for (const step of steps) if (step.needs.length === 0) release(step);
    admit();
  });
  if (thrown.length > 0) throw thrown[0];
  if (count.succeeded === count.released && count.released < steps.length)
    throw new Error("Some steps wait for each other.");
}

function tally(counts: Map<number, number>, key: number, change: number): void {
  const total = (counts.get(key) ?? 0) + change;
  if (total === 0) counts.delete(key);
  else counts.set(key, total);
}
