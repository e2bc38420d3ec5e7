import type { Kind, Surroundings } from "../settings/kind.ts";
import type { Given, Shape } from "../settings/shape.ts";

/** What a file keeps so that its key can be had again. It is no secret, and comes back unchecked. */
export type KeyNote = Readonly<Record<string, unknown>>;

/** Both methods are given the key of the provider that is chained before, if there is one. */
export interface KeySource {
  create(chained: Uint8Array | undefined): Promise<{ readonly key: Uint8Array; readonly note: KeyNote }>;
  recall(note: KeyNote, chained: Uint8Array | undefined): Promise<Uint8Array>;
}

/** One type of key provider. */
export interface KeyKind<S extends Shape = Shape> extends Pick<Kind<S>, "shape" | "variables"> {
  readonly takesChain?: boolean;
  /** Connects to nothing. Throws a `BadSetting` for what the shape alone does not rule out. */
  open(settings: Given<S>, surroundings: Surroundings): KeySource;
}

/** Bytes are in base64 wherever they are part of JSON. */
export function bytesIn(field: unknown, what: string): Buffer {
  if (typeof field !== "string" || field === "") throw new Error(`${what} is missing`);
  return Buffer.from(field, "base64");
}
