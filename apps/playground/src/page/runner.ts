import type { Job, Reply } from "../messages.ts";

/** The bundled worker, which the build writes in. */
declare const WORKER_SOURCE: string;

const PATIENCE_SECONDS = 20;

/** Runs one job at a time off the main thread. A busy worker hears no message, so to stop a job is to end its worker. */
export class Runner {
  readonly #url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  readonly #onReply: (reply: Reply) => void;
  readonly #onFailure: (detail: string) => void;
  #worker: Worker | undefined;
  /** Set for as long as a job runs. */
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(onReply: (reply: Reply) => void, onFailure: (detail: string) => void) {
    this.#onReply = onReply;
    this.#onFailure = onFailure;
  }

  run(job: Job): void {
    this.stop();
    this.#worker ??= this.#start();
    this.#worker.postMessage(job);
    this.#watch();
  }

  stop(): void {
    if (this.#watchdog === undefined) return;
    this.#unwatch();
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #start(): Worker {
    const worker = new Worker(this.#url);
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.#worker) return;
      if (data.kind === "done") this.#unwatch();
      else this.#watch();
      this.#onReply(data);
    });
    worker.addEventListener("error", ({ message }) => {
      if (worker === this.#worker) this.#fail(`This is a bug in Planwalk. ${message ?? ""}`);
    });
    return worker;
  }

  #watch(): void {
    this.#unwatch();
    const detail = `One step took more than ${PATIENCE_SECONDS} seconds. Make the configuration smaller.`;
    this.#watchdog = setTimeout(() => this.#fail(detail), PATIENCE_SECONDS * 1000);
  }

  #unwatch(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  #fail(detail: string): void {
    this.stop();
    this.#onFailure(detail);
  }
}
