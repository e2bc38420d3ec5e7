import { Client, Connection } from "@temporalio/client";
import { loadClientConnectConfig } from "@temporalio/envconfig";
import { DefaultLogger, NativeConnection, Runtime, Worker, type WorkerOptions } from "@temporalio/worker";
import type { TemporalOptions } from "./options.ts";
import { keyFrom } from "./seal.ts";

export const DEFAULT_QUEUE = "planwalk";

/** A job is an activity on a worker's queue. What the worker asks is one on the coordinator's, which has its own. */
export interface WorkerActivities {
  planwalkJob(job: string, coordinator: string, request: Uint8Array): Promise<Uint8Array>;
}

export interface CoordinatorActivities {
  planwalkAsk(job: string, number: number, message: Uint8Array): Promise<Uint8Array>;
  planwalkGet(job: string, name: string): Promise<Uint8Array>;
  planwalkPut(job: string, name: string, piece: Uint8Array): Promise<void>;
}

let hasRuntime = false;

export async function connect({ address, env = process.env }: TemporalOptions) {
  const key = keyFrom(env.PLANWALK_TEMPORAL_KEY);
  /** For how long the other side may be silent before it counts as lost. */
  const patience = Number(env.PLANWALK_TEMPORAL_TIMEOUT ?? 30) * 1000;
  if (!(patience >= 1000)) throw new Error("PLANWALK_TEMPORAL_TIMEOUT must be a number of seconds, at least 1.");
  const overrideEnvVars = Object.fromEntries(
    Object.entries(env).flatMap(([name, text]) => (text === undefined ? [] : [[name, text]])),
  );
  const { connectionOptions, namespace = "default" } = loadClientConnectConfig({ overrideEnvVars });
  const { tls, apiKey, metadata } = connectionOptions;
  const settings = { address, tls, apiKey, metadata };
  // Signals are the caller's to handle, and a run must store what it did before it ends.
  if (!hasRuntime) Runtime.install({ logger: new DefaultLogger("ERROR"), shutdownSignals: [] });
  hasRuntime = true;
  const connection = await NativeConnection.connect(settings);
  const client = new Client({ connection: await Connection.connect(settings), namespace });

  /** Gives what ends the work and the connection. That waits for the activities under way. */
  async function take(
    options: Pick<WorkerOptions, "taskQueue" | "activities" | "maxConcurrentActivityTaskExecutions">,
  ) {
    const worker = await Worker.create({ ...options, connection, namespace, maxHeartbeatThrottleInterval: 1000 });
    const ended = worker.run().finally(() => Promise.all([connection.close(), client.connection.close()]));
    return { ended, stop: () => void (worker.getState() === "RUNNING" && worker.shutdown()) };
  }
  return { key, patience, client, namespace, take };
}

/** Temporal wraps the reason in failures of its own. */
export function reasonOf(thrown: unknown): Error {
  return thrown instanceof Error && thrown.cause
    ? reasonOf(thrown.cause)
    : new Error(Object(thrown).message ?? String(thrown));
}
