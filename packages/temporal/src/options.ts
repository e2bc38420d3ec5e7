// Apart from the connection, so that the public declarations need none of Temporal's.

/** How to reach Temporal. */
export interface TemporalOptions {
  /** `HOST:PORT`. */
  readonly address: string;
  /** For `PLANWALK_TEMPORAL_KEY`, `PLANWALK_TEMPORAL_TIMEOUT` and Temporal's own variables. By default the process's. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}
