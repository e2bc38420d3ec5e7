import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import { endStep, startStep } from "../announce.ts";
import { diagnosticsOf } from "../contract/reply.ts";
import type { Subject } from "../subject.ts";

export interface Clock {
  now(): Date;
  /** Returns a function that cancels the callback. */
  after(milliseconds: number, callback: () => void): () => void;
}

interface Terms {
  readonly private?: Uint8Array;
  readonly renewAt?: Date;
}

/** An open ephemeral object. It is renewed whenever its provider asks, until that fails or it is closed. */
export class Lease {
  readonly #subject: Subject;
  readonly #clock: Clock;
  /** Nobody waits for a renewal, so what it reports is kept until the close. */
  readonly #diagnostics: Diagnostic[] = [];
  #private: Uint8Array | undefined;
  #cancelRenewal: (() => void) | undefined;
  #renewal: Promise<void> | undefined;
  #isClosing = false;

  constructor(subject: Subject, clock: Clock, terms: Terms) {
    this.#subject = subject;
    this.#clock = clock;
    this.#accept(terms);
  }

  #accept(terms: Terms): void {
    this.#private = terms.private ?? this.#private;
    if (!terms.renewAt || this.#isClosing) return;
    const wait = Math.max(0, terms.renewAt.getTime() - this.#clock.now().getTime());
    this.#cancelRenewal = this.#clock.after(wait, () => {
      this.#renewal = this.#renew();
    });
  }

  async #renew(): Promise<void> {
    const subject = this.#subject;
    const refused = startStep(subject, "renew");
    this.#diagnostics.push(...refused);
    if (refused.length > 0) return;
    const reply = await subject.provider.renewEphemeral({
      type: subject.address.resource.type,
      private: this.#private,
    });
    const diagnostics = endStep(subject, "renew", diagnosticsOf(subject, reply, "configuration"));
    this.#diagnostics.push(...diagnostics);
    if (!hasErrors(diagnostics)) this.#accept(reply);
  }

  /** Not even a hook prevents this, because a credential left open would outlive the run. */
  async close(): Promise<readonly Diagnostic[]> {
    const subject = this.#subject;
    this.#isClosing = true;
    this.#cancelRenewal?.();
    await this.#renewal;
    const refused = startStep(subject, "close");
    const reply = await subject.provider.closeEphemeral({
      type: subject.address.resource.type,
      private: this.#private,
    });
    const closed = endStep(subject, "close", diagnosticsOf(subject, reply, "configuration"));
    return [...this.#diagnostics, ...refused, ...closed];
  }
}
