import type { EngineEvent } from "@planwalk/engine";
import { attributesOf, type PlainObject } from "./plain.ts";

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

  /** The event as `@planwalk/engine` gives it. Its value does not hide what is sensitive. */
  get details(): EngineEvent {
    return this.#event;
  }
}

type Facts<Event> = Event extends unknown ? Omit<Event, "address" | "value"> & { readonly address: string } : never;

/** Told apart by `type`. */
export type WorkspaceEvent = Facts<EngineEvent> & Envelope;

export function workspaceEvent(event: EngineEvent): WorkspaceEvent {
  const envelope = new Envelope(event);
  // There are several events for each instance, and copying by rest and spread is many times slower than this.
  for (const name in event)
    if (name !== "value")
      Reflect.set(envelope, name, name === "address" ? event.address.text : Reflect.get(event, name));
  return envelope as WorkspaceEvent;
}
