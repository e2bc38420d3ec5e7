import type { EngineEvent } from "@planwalk/engine/internal";
import { attributesOf, type PlainObject } from "@planwalk/eval/internal";
import { veiled } from "./veil.ts";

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

type Facts<Event> = Event extends unknown ? Omit<Event, "address" | "value"> & { readonly address: string } : never;

/** Told apart by `type`. */
export type WorkspaceEvent = Facts<EngineEvent> & Envelope;

export function workspaceEvent(event: EngineEvent): WorkspaceEvent {
  const envelope = new Envelope(event);
  const facts = envelope as Envelope & Record<string, unknown>;
  for (const name in event) if (name !== "value") facts[name] = event[name as keyof EngineEvent];
  facts.address = event.address.text;
  return envelope as WorkspaceEvent;
}
