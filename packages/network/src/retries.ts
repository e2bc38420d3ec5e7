/** How often to try again, after which failures, and how long to pause. */
export interface Retries {
  readonly most: number;
  /** Each pause is twice as long as the one before. */
  readonly firstPauseSeconds: number;
  readonly longestPauseSeconds: number;
  /** Which failures are worth another try. By default, all. */
  readonly after?: (thrown: unknown) => boolean;
  readonly signal?: AbortSignal;
}

const PASSING_FAULT =
  /^(ECONNRESET|ECONNREFUSED|ETIMEDOUT|EPIPE|EAI_AGAIN|ERR_STREAM_PREMATURE_CLOSE|UND_ERR_(SOCKET|PRX_CONN|RES_CONTENT_LENGTH_MISMATCH|\w+_TIMEOUT))$/;

/** Whether a connection was refused, broke or fell silent. */
export function mayPass(thrown: unknown): boolean {
  return thrown instanceof Error && "code" in thrown && PASSING_FAULT.test(String(thrown.code));
}

/** Does the work again while it throws, and throws what its last try did. */
export async function withRetries<T>(retries: Retries, work: (isLast: boolean) => Promise<T>): Promise<T> {
  const { most, firstPauseSeconds, longestPauseSeconds, after = () => true, signal } = retries;
  for (let tries = 0; ; tries++) {
    try {
      return await work(tries >= most);
    } catch (thrown) {
      if (tries >= most || !after(thrown)) throw thrown;
    }
    const { setTimeout: sleep } = await import("node:timers/promises");
    await sleep(Math.min(firstPauseSeconds * 2 ** tries, longestPauseSeconds) * 1000, undefined, { signal });
  }
}
