import type { EngineEvent } from "@planwalk/engine";
import { attributesOf, type PlainObject } from "@planwalk/eval";
import { veiled } from "./veil.ts";

type StepEvent = Extract<EngineEvent, { step: string }>;

/** Keeps the object out of an event's own properties, so that an event is small and safe to log or send. */
class Envelope {
  readonly #event: EngineEvent;

  constructor(event: EngineEvent) {
    this.#event = event;
  }

  /** The object before a step at its start, and after it at its end. */
  get value(): PlainObject | undefined {
    const value = "value" in this.#event ? this.#event.value : undefined;
    return value && value.kind !== "null" ? attributesOf(value) : undefined;
  }

  /** The event as `@planwalk/engine` gives it. */
  get details(): EngineEvent {
    return veiled(this.#event);
  }
}

/** There are several for each instance, and a constructor is many times faster than copying by rest and spread. */
class StepEnvelope extends Envelope {
  readonly type: StepEvent["type"];
  readonly address: string;
  readonly deposedKey: string | undefined;
  readonly step: StepEvent["step"];
  readonly action: StepEvent["action"];
  declare readonly failed?: boolean;

  constructor(event: StepEvent) {
    super(event);
    this.type = event.type;
    this.address = event.address.text;
    this.deposedKey = event.deposedKey;
    this.step = event.step;
    this.action = event.action;
    if (event.type === "step-end") this.failed = event.failed;
  }
}

type Facts<Event> = Event extends unknown ? Omit<Event, "address" | "value"> & { readonly address: string } : never;

/** Told apart by `type`. */
export type WorkspaceEvent = Facts<EngineEvent> & Envelope;

export function workspaceEvent(event: EngineEvent): WorkspaceEvent {
  if ("step" in event) return new StepEnvelope(event) as WorkspaceEvent;
  return Object.assign(new Envelope(event), { ...event, address: event.address.text });
}
