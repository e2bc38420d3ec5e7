import { randomUUID } from "node:crypto";
import { Context } from "@temporalio/activity";
import { type CoordinatorActivities, connect, DEFAULT_QUEUE, reasonOf, type WorkerActivities } from "./connection.ts";
import type { TemporalOptions } from "./options.ts";
import { fromPieces, inPieces } from "./pieces.ts";
import { seal, sealResult, unseal, unsealResult } from "./seal.ts";

type Ask = (message: Uint8Array) => Promise<Uint8Array>;
type Handler = (
  request: Uint8Array,
  context: { readonly ask: Ask; readonly signal: AbortSignal },
) => Promise<Uint8Array>;

interface WorkerOptions extends TemporalOptions {
  /** By default "planwalk". */
  readonly queue?: string | undefined;
  /** How many jobs it takes at once. By default 10. */
  readonly parallelism?: number | undefined;
  /** Stops the jobs under way, and ends once they have told what they did. */
  readonly signal: AbortSignal;
  readonly onReady?: () => void;
}

const HEARTBEAT_MILLISECONDS = 500;

/** Takes jobs from a task queue until the signal aborts. `handler` is what a stack's `work` gives. */
export async function serveJobs(handler: Handler, options: WorkerOptions): Promise<void> {
  const { key, patience, client, take } = await connect(options);
  const { queue = DEFAULT_QUEUE, parallelism = 10, signal } = options;

  function lineTo(taskQueue: string, id: string) {
    function call<Name extends keyof CoordinatorActivities>(
      name: Name,
      ...args: Parameters<CoordinatorActivities[Name]>
    ) {
      const limits = {
        scheduleToStartTimeout: patience,
        startToCloseTimeout: 10 * patience,
        retry: { maximumAttempts: 1 },
      };
      return client.activity
        .execute<Uint8Array>(name, { id: randomUUID(), taskQueue, args, ...limits })
        .catch((thrown: unknown) =>
          Promise.reject(new Error(`The coordinator does not answer: ${reasonOf(thrown).message}`)),
        );
    }
    const sent = (message: Uint8Array) => inPieces(message, (name, piece) => call("planwalkPut", id, name, piece));
    const received = (payload: Uint8Array) => fromPieces(payload, (name) => call("planwalkGet", id, name));
    let asked = 0;
    const ask: Ask = async (message) => {
      const number = ++asked;
      const answer = await call("planwalkAsk", id, number, await sent(seal(key, `${id} question ${number}`, message)));
      return unsealResult(key, `${id} answer ${number}`, await received(answer));
    };
    return { sent, received, ask };
  }

  const activities: WorkerActivities = {
    async planwalkJob(id, coordinator, payload) {
      const context = Context.current();
      const heart = setInterval(() => context.heartbeat(), HEARTBEAT_MILLISECONDS);
      try {
        const { sent, received, ask } = lineTo(coordinator, id);
        const request = unseal(key, `${id} request`, await received(payload));
        const work = () => handler(request, { ask, signal: context.cancellationSignal });
        return await sent(await sealResult(key, `${id} result`, work));
      } finally {
        clearInterval(heart);
      }
    },
  };
  const { ended, stop } = await take({
    taskQueue: queue,
    activities,
    maxConcurrentActivityTaskExecutions: parallelism,
  });
  signal.addEventListener("abort", stop);
  if (signal.aborted) stop();
  options.onReady?.();
  await ended.finally(() => signal.removeEventListener("abort", stop));
}
