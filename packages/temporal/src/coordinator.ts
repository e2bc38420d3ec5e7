import { randomUUID } from "node:crypto";
import { type CoordinatorActivities, connect, DEFAULT_QUEUE, reasonOf } from "./connection.ts";
import type { TemporalOptions } from "./options.ts";
import { fromPieces, inPieces } from "./pieces.ts";
import { seal, sealResult, unseal, unsealResult } from "./seal.ts";

interface Job {
  readonly component: string;
  readonly request: Uint8Array;
  readonly mayRetry: boolean;
  readonly signal: AbortSignal | undefined;
  readonly answer: (message: Uint8Array) => Promise<Uint8Array>;
}

interface Workers {
  run(job: Job): Promise<Uint8Array>;
  close(): Promise<void>;
}

const ACTIVITY_QUEUE = 2;
const [MOST_ATTEMPTS, LONGEST_JOB] = [3, "7 days"] as const;

/** Gives the `workers` of `openStack`. `queueOf` ties a component instance, by its address, to a task queue. */
export async function connectWorkers(
  options: TemporalOptions & { readonly queueOf?: (component: string) => string | undefined },
): Promise<Workers> {
  const { key, patience, client, namespace, take } = await connect(options);
  const own = `planwalk-coordinator-${randomUUID()}`;
  const open = new Map<string, { readonly job: Job; readonly pieces: Map<string, Uint8Array> }>();

  /** A worker that was given up for lost must change nothing more, so it is refused. */
  function jobAt(id: string) {
    const found = open.get(id);
    if (!found) throw new Error("The coordinator has given this job up.");
    return found;
  }
  const activities: CoordinatorActivities = {
    planwalkPut: async (id, name, piece) => void jobAt(id).pieces.set(name, piece),
    planwalkGet: async (id, name) => jobAt(id).pieces.get(name) ?? new Uint8Array(),
    async planwalkAsk(id, number, payload) {
      const message = unseal(key, `${id} question ${number}`, await received(id, payload));
      return sent(id, await sealResult(key, `${id} answer ${number}`, () => jobAt(id).job.answer(message)));
    },
  };
  const sent = (id: string, message: Uint8Array) =>
    inPieces(message, (name, piece) => activities.planwalkPut(id, name, piece));
  const received = (id: string, payload: Uint8Array) => fromPieces(payload, (name) => activities.planwalkGet(id, name));
  const { ended, stop } = await take({ taskQueue: own, activities });

  const checked = new Map<string, Promise<void>>();
  /** A job would wait for ever on a queue that nobody takes from. */
  async function requireWorker(name: string): Promise<void> {
    const request = { namespace, taskQueue: { name }, taskQueueType: ACTIVITY_QUEUE };
    const { pollers } = await client.workflowService.describeTaskQueue(request);
    if (pollers.length === 0)
      throw new Error(`no worker takes from the queue "${name}". Start "planwalk stack worker".`);
  }

  async function run(id: string, { component, request, mayRetry, signal }: Job): Promise<Uint8Array> {
    const taskQueue = options.queueOf?.(component) ?? DEFAULT_QUEUE;
    if (!checked.has(taskQueue)) checked.set(taskQueue, requireWorker(taskQueue));
    await checked.get(taskQueue);
    signal?.throwIfAborted();
    const handle = await client.activity.start<Uint8Array>("planwalkJob", {
      ...{ id, taskQueue, startToCloseTimeout: LONGEST_JOB, heartbeatTimeout: patience },
      args: [id, own, await sent(id, seal(key, `${id} request`, request))],
      retry: { maximumAttempts: mayRetry ? MOST_ATTEMPTS : 1 },
    });
    // One that has ended by then cannot be cancelled, and need not be.
    const cancel = () => void handle.cancel("The run was interrupted.").catch(() => {});
    if (signal?.aborted) cancel();
    // A signal of its own, since a run has more jobs than a signal takes listeners without a warning.
    const interruption = AbortSignal.any(signal ? [signal] : []);
    interruption.addEventListener("abort", cancel);
    const result = await handle.result().finally(() => interruption.removeEventListener("abort", cancel));
    return unsealResult(key, `${id} result`, await received(id, result));
  }

  return {
    run(job) {
      const id = randomUUID();
      open.set(id, { job, pieces: new Map() });
      return run(id, job)
        .catch((thrown: unknown) => Promise.reject(reasonOf(thrown)))
        .finally(() => open.delete(id));
    },
    async close() {
      stop();
      await ended;
    },
  };
}
