import type { EngineEvent, RefreshProgress } from "@planwalk/engine/internal";
import type { Clock } from "@planwalk/lifecycle/internal";
import { formatJournalRecord, type JournalEntry } from "@planwalk/states/internal";
import type { Ask, News } from "./messages.ts";
import { pack } from "./parcel.ts";

/** What is only shown can wait for company. */
const EVENT_DELAY = 500;

const nothing = () => ({
  entries: [] as string[],
  events: [] as News["events"][number][],
  refreshes: [] as RefreshProgress[],
});

/** Tells the coordinator what a worker does, in order and one message at a time. After a failure, nothing more is sent. */
export class Reporting {
  readonly #ask: Ask;
  readonly #clock: Clock;
  #unsent = nothing();
  #sending: Promise<unknown> = Promise.resolve();
  #cancelTimer: (() => void) | undefined;

  constructor(ask: Ask, clock: Clock) {
    this.#ask = ask;
    this.#clock = clock;
  }

  /** Resolves when the coordinator has the entry in its journal. */
  readonly record = async (entry: JournalEntry): Promise<void> => {
    this.#unsent.entries.push(formatJournalRecord(entry));
    await this.send();
  };

  readonly onEvent = (event: EngineEvent): void => {
    if ("step" in event && event.step === "plan") return;
    const facts = { ...event, address: event.address.text, value: undefined };
    this.#unsent.events.push(facts);
    this.#sendSoon();
  };

  readonly onRefresh = (progress: RefreshProgress): void => {
    this.#unsent.refreshes.push(progress);
    this.#sendSoon();
  };

  send(): Promise<unknown> {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    this.#sending = this.#sending.then(async () => {
      const news = this.#unsent;
      this.#unsent = nothing();
      return (
        Object.values(news).some(({ length }) => length > 0) &&
        this.#ask(pack<News>({ facts: { kind: "news", ...news } }))
      );
    });
    return this.#sending;
  }

  #sendSoon(): void {
    // A failure shows at the next entry.
    this.#cancelTimer ??= this.#clock.after(EVENT_DELAY, () => void this.send().catch(() => {}));
  }
}
