import { constants } from "node:buffer";
import type { LongText } from "@planwalk/values/internal";
import { jsonIn } from "../remote/json-in.ts";

export const ENVELOPE_VERSION = "v0";

/** A server may need these of a state that it cannot read. */
export interface Label {
  readonly serial?: number;
  readonly lineage: string;
}

/** What each key provider needs to give its key again: JSON in base64, by the provider's name. */
export type KeyNotes = Readonly<Record<string, string>>;

/** OpenTofu's form for an encrypted state or plan. */
export interface Envelope {
  readonly meta: KeyNotes;
  readonly encrypted_data: string;
  readonly encryption_version: string;
}

export function formatEnvelope(notes: KeyNotes, data: Buffer, label?: Label): string {
  const envelope: Envelope = {
    meta: notes,
    encrypted_data: data.toString("base64"),
    encryption_version: ENVELOPE_VERSION,
  };
  return JSON.stringify({ serial: label?.serial, lineage: label?.lineage, ...envelope });
}

/** Nothing for what is stored in the clear. */
export function envelopeIn(stored: LongText): Partial<Envelope> | undefined {
  if (stored.length > constants.MAX_STRING_LENGTH) return undefined;
  const text = typeof stored === "string" ? stored : Buffer.from(stored.buffer, stored.byteOffset, stored.length);
  if (!text.includes('"encryption_version"')) return undefined;
  const json = jsonIn<Envelope>(text.toString().replace(/^\uFEFF/, ""));
  return json?.encryption_version ? json : undefined;
}
