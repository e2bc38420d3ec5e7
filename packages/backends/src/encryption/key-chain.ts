import type { KeyProviderSettings } from "@planwalk/configs/internal";
import { messageOf } from "@planwalk/diagnostics/internal";
import { jsonIn } from "../remote/json-in.ts";
import { decodeSettings, plainSettings, withEnvironment } from "../settings/decode.ts";
import type { Surroundings } from "../settings/kind.ts";
import type { KeyNotes } from "./envelope.ts";
import type { KeyKind, KeyNote, KeySource } from "./key-kind.ts";
import { awsKmsKind } from "./keys/aws-kms.ts";
import { externalKind } from "./keys/external.ts";
import { gcpKmsKind } from "./keys/gcp-kms.ts";
import { pbkdf2Kind } from "./keys/pbkdf2.ts";

const KINDS = new Map<string, KeyKind>([
  ["pbkdf2", pbkdf2Kind],
  ["external", externalKind],
  ["aws_kms", awsKmsKind],
  ["gcp_kms", gcpKmsKind],
]);

async function using<T>(
  provider: KeyProviderSettings,
  surroundings: Surroundings,
  use: (source: KeySource) => Promise<T>,
): Promise<T> {
  const { type, address, chain } = provider;
  try {
    const kind = KINDS.get(type);
    if (!kind) throw new Error(`Planwalk has no such key provider. It supports ${[...KINDS.keys()].join(", ")}`);
    if (chain && !kind.takesChain) throw new Error('it takes no "chain"');
    const decoded = decodeSettings(
      type,
      kind.shape,
      withEnvironment(provider.arguments, kind, surroundings.env),
      "key provider",
    );
    if (!decoded.ok) throw new Error(decoded.diagnostics.map(({ detail }) => detail).join(" "));
    return await use(kind.open(plainSettings(decoded.value), surroundings));
  } catch (thrown) {
    throw new Error(`${address}: ${messageOf(thrown)}`, { cause: thrown });
  }
}

/** A new key, and the notes of every provider on the way to it. */
export async function createKey(
  provider: KeyProviderSettings,
  surroundings: Surroundings,
): Promise<{ key: Uint8Array; notes: KeyNotes }> {
  const chained = provider.chain && (await createKey(provider.chain, surroundings));
  const { key, note } = await using(provider, surroundings, (source) => source.create(chained?.key));
  return {
    key,
    notes: { ...chained?.notes, [provider.storedAs]: Buffer.from(JSON.stringify(note)).toString("base64") },
  };
}

export async function recallKey(
  provider: KeyProviderSettings,
  surroundings: Surroundings,
  notes: KeyNotes,
): Promise<Uint8Array> {
  const note = jsonIn<KeyNote>(Buffer.from(String(notes[provider.storedAs]), "base64"));
  if (!note)
    throw new Error(
      `it was encrypted with ${Object.keys(notes).join(" and ") || "another key"}, not with ${provider.storedAs}`,
    );
  const chained = provider.chain && (await recallKey(provider.chain, surroundings, notes));
  return using(provider, surroundings, (source) => source.recall(note, chained));
}
