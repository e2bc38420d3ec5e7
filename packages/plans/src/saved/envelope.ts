import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import crc32 from "crc-32";

// A saved plan is the line "planwalk plan VERSION", the CRC-32 of the payload, and the payload.
const FORMAT_VERSION = 3;
const OLDEST_VERSION = 2;
const HEADING = /^planwalk plan (\d{1,9})\n/;
const LONGEST_HEADING = 24;
const CHECKSUM_LENGTH = 4;
/** An encrypted state begins with its serial. */
const ENCRYPTED_START = '{"meta":';
const ZIP_SIGNATURE = "PK\x03\x04";

function checksum(payload: Uint8Array): number[] {
  const sum = crc32.buf(payload);
  return [24, 16, 8, 0].map((shift) => (sum >>> shift) & 0xff);
}

export function seal(parts: readonly Uint8Array[]): Uint8Array {
  const heading = new TextEncoder().encode(`planwalk plan ${FORMAT_VERSION}\n`);
  const bytes = joinedBytes([heading, new Uint8Array(CHECKSUM_LENGTH), ...parts]);
  bytes.set(checksum(bytes.subarray(heading.length + CHECKSUM_LENGTH)), heading.length);
  return bytes;
}

function startOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, LONGEST_HEADING));
}

/** Whether the bytes claim to be a saved plan, ours or Terraform's. `show` takes a plan or a state. */
export function looksLikeSavedPlan(bytes: Uint8Array): boolean {
  const start = startOf(bytes);
  return HEADING.test(start) || start.startsWith(ZIP_SIGNATURE) || start.startsWith(ENCRYPTED_START);
}

function refused(summary: string, problem: string): Outcome<never> {
  return failed([error(summary, `${problem} Make a new one with "planwalk plan -out=FILE".`)]);
}

export function damaged(fileName: string): Outcome<never> {
  return refused("Damaged saved plan", `${fileName} has been cut short or changed since it was saved.`);
}

export interface Unsealed {
  readonly version: number;
  readonly payload: Uint8Array;
}

/** The payload, if it is of a known format version and intact. */
export function unseal(bytes: Uint8Array, fileName: string): Outcome<Unsealed> {
  const start = startOf(bytes);
  if (start.startsWith(ZIP_SIGNATURE)) {
    const problem = `${fileName} is a zip archive, as the plans of Terraform and OpenTofu are. Only the tool that saved a plan can use it.`;
    return refused("Plan saved by another tool", problem);
  }
  const heading = HEADING.exec(start);
  if (!heading) return refused("Not a saved plan", `${fileName} does not begin as a saved plan does.`);
  const version = Number(heading[1]);
  if (version < OLDEST_VERSION || version > FORMAT_VERSION) {
    const problem = `${fileName} is in format version ${heading[1]}, and this release reads versions ${OLDEST_VERSION} to ${FORMAT_VERSION}.`;
    return refused("Plan saved by another release", problem);
  }
  const checksumStart = heading[0].length;
  const payload = bytes.subarray(checksumStart + CHECKSUM_LENGTH);
  return checksum(payload).every((byte, at) => byte === bytes[checksumStart + at])
    ? ok({ version, payload })
    : damaged(fileName);
}

export function joinedBytes(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let end = 0;
  for (const part of parts) {
    bytes.set(part, end);
    end += part.length;
  }
  return bytes;
}
