import { followersIn, type Step } from "../order/step.ts";

/**
 * Runs each step as soon as all that it needs has succeeded. What follows a failure never starts; the rest goes on.
 * An exception is a bug, but it surfaces only when the steps in flight have ended, so that their results are kept.
 */
export async function runSteps(steps: readonly Step[], perform: (step: Step) => Promise<boolean>): Promise<void> {
  const followers = followersIn(steps);
  const waitingFor = new Map(steps.map((step) => [step, step.needs.length]));
  const thrown: unknown[] = [];
  let succeeded = 0;
  let started = 0;
  await new Promise<void>((finish) => {
    let running = 1;
    const ended = () => {
      if (--running === 0) finish();
    };
    const release = (step: Step) => {
      succeeded++;
      for (const follower of followers.get(step) ?? []) {
        const left = (waitingFor.get(follower) ?? 0) - 1;
        waitingFor.set(follower, left);
        if (left === 0 && thrown.length === 0) start(follower);
      }
    };
    const start = (step: Step) => {
      running++;
      started++;
      perform(step).then(
        (hasSucceeded) => {
          if (hasSucceeded) release(step);
          ended();
        },
        (error) => {
          thrown.push(error);
          ended();
        },
      );
    };
    for (const step of steps) if (step.needs.length === 0) start(step);
    ended();
  });
  if (thrown.length > 0) throw thrown[0];
  if (succeeded === started && started < steps.length) throw new Error("Some steps wait for each other.");
}
