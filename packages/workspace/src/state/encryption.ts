import { type Codec, decodeText, isEncrypted, openCodec } from "@planwalk/backends/internal";
import { type Encryption, type Methods, readEncryption } from "@planwalk/configs/internal";
import { type Diagnostic, error, messageOf, type SourceFile } from "@planwalk/diagnostics/internal";
import { type Body, parseJsonBody, parseNative } from "@planwalk/hcl/internal";
import type { StoredText } from "@planwalk/states/internal";
import type { Operation } from "../operation.ts";
import { maskedFile, within } from "../variables/masking.ts";
import { earlyScopeOf, rootFilesOf } from "../workdir/configuration.ts";
import { earlyBlocks } from "../workdir/early-blocks.ts";
import type { Workdir } from "../workdir/workdir.ts";

/** A message quotes the line that it points at, which here may hold a passphrase. */
function masked(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.map((one) => ({ ...one, range: one.range && within(maskedFile(one.range.file), one.range) }));
}

function bodyInEnvironment(op: Operation, { env }: Workdir): Body[] {
  const file = { name: "TF_ENCRYPTION", text: env.TF_ENCRYPTION?.trim() ?? "" };
  if (file.text === "") return [];
  const { body, diagnostics } = file.text.startsWith("{") ? parseJsonBody(file) : parseNative(file);
  op.check(
    masked(diagnostics).map((one) => ({ ...one, detail: "The text is hidden, because it may hold a passphrase." })),
  );
  return [body];
}

/** What the root folder's `encryption` block and `TF_ENCRYPTION` say, if there is either. */
export function encryptionOf(
  op: Operation,
  workdir: Workdir,
  files = rootFilesOf(op, workdir),
): Encryption | undefined {
  const { primary, overrides } = earlyBlocks(files, { encryption: [] }, (problems) => op.check(masked(problems)));
  const stop = (errors: readonly Diagnostic[]) => op.take<never>({ ok: false, diagnostics: masked(errors) });
  if (primary[1])
    stop([error("Invalid encryption settings", "A module can have only one encryption block.", primary[1].body.range)]);
  const bodies = [...[...primary, ...overrides].map(({ body }) => body), ...bodyInEnvironment(op, workdir)];
  return bodies[0] && readEncryption(bodies, earlyScopeOf(op, workdir, files), stop);
}

async function codecOf(op: Operation, { dir, env }: Workdir, methods: Methods = []): Promise<Codec> {
  return op.take(await openCodec(methods, { dir, env }));
}

export function stateCodec(op: Operation, workdir: Workdir, rootFiles?: readonly SourceFile[]): Promise<Codec> {
  return codecOf(op, workdir, encryptionOf(op, workdir, rootFiles)?.state());
}

/** A plan holds the whole state, so without a method of its own it takes the state's. */
export function planCodec(op: Operation, workdir: Workdir): Promise<Codec> {
  const encryption = encryptionOf(op, workdir);
  const own = encryption?.plan();
  return codecOf(op, workdir, own?.length ? own : encryption?.state());
}

export function remoteStateCodec(op: Operation, workdir: Workdir, address: string): Promise<Codec> {
  return codecOf(op, workdir, encryptionOf(op, workdir)?.remoteState(address));
}

/** A file that is handed in may be a pulled state, in the clear, or a backup or a rescued state. */
export async function inTheClear(op: Operation, workdir: Workdir, file: StoredText): Promise<StoredText> {
  if (!isEncrypted(file.text)) return file;
  const { plain } = await decodeText(await stateCodec(op, workdir), file.text).catch((thrown: unknown) =>
    op.fail("Cannot read the state", `Reading ${file.name} failed: ${messageOf(thrown)}`),
  );
  return { name: file.name, text: plain };
}

export function warnOfClearText(op: Operation, workdir: Workdir): void {
  op.report(masked(encryptionOf(op, workdir)?.warnings ?? []));
}
