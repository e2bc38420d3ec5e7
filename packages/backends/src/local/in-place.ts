import * as fs from "node:fs";
import { hasCode } from "@planwalk/diagnostics/internal";

// A file that cannot be replaced by renaming is overwritten. Meanwhile it begins with a byte that no tool takes for a
// state, and a complete copy of the new content lies beside it, so that a crash leaves one whole version.

const TORN = Uint8Array.of(0);

export function pendingPathOf(target: string): string {
  return `${target}.pending`;
}

/** Puts the copy that is pending into the file itself, and removes the copy. */
export function finishOverwriting(target: string): void {
  const content = fs.readFileSync(pendingPathOf(target));
  const descriptor = fs.openSync(target, "r+");
  try {
    makeRoom(descriptor, content.length);
    writeAt(descriptor, TORN, 0);
    fs.fsyncSync(descriptor);
    writeAt(descriptor, content.subarray(1), 1);
    fs.ftruncateSync(descriptor, content.length);
    fs.fsyncSync(descriptor);
    writeAt(descriptor, content.subarray(0, 1), 0);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
  fs.unlinkSync(pendingPathOf(target));
}

/** The file's content, or the pending copy if the file is being overwritten or a crash has left it so. */
export function readWhole(target: string): Uint8Array {
  const content = fs.readFileSync(target);
  if (content[0] !== TORN[0]) return content;
  try {
    return fs.readFileSync(pendingPathOf(target));
  } catch (thrown) {
    if (!hasCode(thrown, "ENOENT")) throw thrown;
    return fs.readFileSync(target);
  }
}

/** Ends what a crash left half done. Only for one who holds the file's lock. */
export function repair(target: string): void {
  if (!fs.existsSync(pendingPathOf(target))) return;
  if (fs.readFileSync(target)[0] === TORN[0]) finishOverwriting(target);
  else fs.unlinkSync(pendingPathOf(target));
}

/** A full disk shows here, while the old content is still whole: JSON may end in spaces. */
function makeRoom(descriptor: number, length: number): void {
  const { size } = fs.fstatSync(descriptor);
  if (size >= length) return;
  try {
    if (size === 0) writeAt(descriptor, TORN, 0);
    const start = Math.max(size, TORN.length);
    writeAt(descriptor, Buffer.alloc(length - start, " "), start);
  } catch (thrown) {
    fs.ftruncateSync(descriptor, size);
    throw thrown;
  }
}

function writeAt(descriptor: number, bytes: Uint8Array, position: number): void {
  for (let done = 0; done < bytes.length; )
    done += fs.writeSync(descriptor, bytes, done, bytes.length - done, position + done);
}
