import type { WorkspaceEvent } from "@planwalk/workspace";

/** One step of one object, in milliseconds from the start of the command. */
export interface Span {
  readonly address: string;
  readonly work: string;
  readonly start: number;
  readonly end: number;
}

const MOST_LISTED = 10;

const lengthOf = ({ start, end }: Pick<Span, "start" | "end">) => end - start;
const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(2).padStart(7)} s`;

/** Times the steps that the engine announces. It keeps addresses, and never a value. */
export class Profile {
  /** In the order of their ends. */
  readonly spans: Span[] = [];
  readonly #starts = new Map<string, number>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  readonly onEvent = (event: WorkspaceEvent): void => {
    const work =
      "step" in event
        ? event.step === "apply"
          ? (event.action ?? event.step)
          : event.step
        : "provisioner" in event && event.provisioner;
    if (!work || event.type === "provision-output") return;
    const key = `${event.address} ${event.deposedKey} ${work}`;
    const start = this.#starts.get(key);
    if (event.type === "step-start" || event.type === "provision-start") this.#starts.set(key, this.#now());
    else if (start !== undefined) this.spans.push({ address: event.address, work, start, end: this.#now() });
  };
}

/** Chrome's trace format. Steps that overlap lie in different lanes. */
export function traceOf(spans: readonly Span[]): string {
  const lanes: number[] = [];
  const traceEvents = spans
    .toSorted((a, b) => a.start - b.start)
    .map((span) => {
      const free = lanes.findIndex((end) => end <= span.start);
      const lane = free < 0 ? lanes.length : free;
      lanes[lane] = span.end;
      const [ts, end] = [Math.round(span.start * 1000), Math.round(span.end * 1000)];
      return {
        name: `${span.work} ${span.address}`,
        cat: span.work,
        ph: "X",
        ts,
        dur: end - ts,
        pid: 1,
        tid: lane + 1,
      };
    });
  return `${JSON.stringify({ traceEvents, displayTimeUnit: "ms" })}\n`;
}

/** Back from the last step: each waited for the one that ended last before it began, for its result or for its slot. */
export function criticalPath(spans: readonly Span[]): Span[] {
  const path: Span[] = [];
  for (const span of spans.toReversed()) if (span.end <= (path.at(-1)?.start ?? Infinity)) path.push(span);
  return path.reverse();
}

export function profileLines(spans: readonly Span[], total: number): string[] {
  const line = (span: Span) => `${seconds(lengthOf(span))}  ${span.work} ${span.address}`;
  const slowest = (among: readonly Span[]) => among.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, MOST_LISTED);
  const sum = (among: readonly Span[]) => among.reduce((all, span) => all + lengthOf(span), 0);
  const path = criticalPath(spans);
  const listed = new Set(slowest(path));
  const others = path.filter((span) => !listed.has(span));
  return [
    "Slowest calls:",
    ...slowest(spans).map(line),
    "",
    "Critical path:",
    ...path.filter((span) => listed.has(span)).map(line),
    ...(others.length > 0 ? [`${seconds(sum(others))}  ${others.length} shorter calls`] : []),
    `${seconds(total - sum(path))}  outside calls: starting providers, evaluating, storing, waiting for you`,
  ];
}
