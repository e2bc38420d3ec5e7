import type { IncomingHttpHeaders } from "node:http";

/** How often to try again, after which failures, and how long to pause. */
export interface Retries {
  readonly most: number;
  /** Each pause is twice as long as the one before, or as long as a busy server asks. */
  readonly firstPauseSeconds: number;
  readonly longestPauseSeconds: number;
  /** Which failures are worth another try. By default, all. */
  readonly after?: (thrown: unknown) => boolean;
  readonly signal?: AbortSignal;
}

const PASSING_FAULT =
  /^(ECONNRESET|ECONNREFUSED|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH|EPIPE|EAI_AGAIN|ERR_STREAM_PREMATURE_CLOSE|UND_ERR_(SOCKET|PRX_CONN|RES_CONTENT_LENGTH_MISMATCH|\w+_TIMEOUT))$/;

/** A server that asks for more is tried again after this long all the same. */
const LONGEST_WAIT_SECONDS = 300;

/** An answer that says to try again later. */
export class ServerBusy extends Error {
  /** What the server asked for with `Retry-After`, or 0. */
  readonly waitSeconds: number;

  constructor(message: string, headers: IncomingHttpHeaders) {
    super(message);
    const asked = headers["retry-after"] ?? "";
    const seconds = /^\d+$/.test(asked) ? Number(asked) : (Date.parse(asked) - Date.now()) / 1000;
    this.waitSeconds = seconds > 0 ? Math.min(seconds, LONGEST_WAIT_SECONDS) : 0;
  }
}

/** Whether an answer's status is that of a passing fault. */
export function isBusy(status: number): boolean {
  return status === 429 || (status >= 500 && status !== 501);
}

/** Whether a server was busy, or a connection was refused, broke or fell silent. */
export function mayPass(thrown: unknown): boolean {
  if (thrown instanceof ServerBusy) return true;
  return thrown instanceof Error && "code" in thrown && PASSING_FAULT.test(String(thrown.code));
}

/** Does the work again while it throws, and throws what its last try did. */
export async function withRetries<T>(retries: Retries, work: () => Promise<T>): Promise<T> {
  const { most, firstPauseSeconds, longestPauseSeconds, after = () => true, signal } = retries;
  for (let tries = 0; ; tries++) {
    let seconds = Math.min(firstPauseSeconds * 2 ** tries, longestPauseSeconds);
    try {
      return await work();
    } catch (thrown) {
      if (tries >= most || !after(thrown)) throw thrown;
      if (thrown instanceof ServerBusy) seconds = Math.max(seconds, thrown.waitSeconds);
    }
    const { setTimeout: sleep } = await import("node:timers/promises");
    await sleep(seconds * 1000, undefined, { signal });
  }
}
