// The frames of HTTP/2 (RFC 9113). Node's own client costs more for each call than a simple provider does, and
// most of that buys what a call has no use for: a stream object, its events, and tables of headers.

export const DATA = 0;
export const HEADERS = 1;
export const RST_STREAM = 3;
export const SETTINGS = 4;
export const PUSH_PROMISE = 5;
export const PING = 6;
export const GOAWAY = 7;
export const WINDOW_UPDATE = 8;
export const CONTINUATION = 9;

export const ACK = 0x1;
export const END_STREAM = 0x1;
export const END_HEADERS = 0x4;
const PADDED = 0x8;
const PRIORITY = 0x20;

export const SETTING = { headerTableSize: 1, enablePush: 2, maxConcurrentStreams: 3, initialWindowSize: 4 } as const;

/** The id of frames that are about the whole connection. */
export const CONNECTION = 0;
export const LARGEST_ID = 0x7fff_ffff;
export const DEFAULT_WINDOW = 65_535;
/** Every peer takes this much, and none may send more unless it is invited to. */
export const LARGEST_PAYLOAD = 16_384;

const HEADER_LENGTH = 9;
const PRIORITY_LENGTH = 5;
const SETTING_LENGTH = 6;

export interface Frame {
  readonly type: number;
  readonly flags: number;
  readonly id: number;
  readonly payload: Buffer;
}

/** The peer has broken the protocol, so nothing more that it says can be trusted. */
export class ProtocolError extends Error {}

export function encodeFrames(frames: readonly Frame[]): Buffer {
  let size = 0;
  for (const { payload } of frames) size += HEADER_LENGTH + payload.length;
  const bytes = Buffer.allocUnsafe(size);
  let at = 0;
  for (const { type, flags, id, payload } of frames) {
    bytes.writeInt32BE((payload.length << 8) | type, at);
    bytes[at + 4] = flags;
    bytes.writeInt32BE(id, at + 5);
    bytes.set(payload, at + HEADER_LENGTH);
    at += HEADER_LENGTH + payload.length;
  }
  return bytes;
}

/** Takes bytes in whatever pieces they arrive, and hands on whole frames. Payloads are views of those bytes. */
export function frameSplitter(take: (frame: Frame) => void): (chunk: Buffer) => void {
  let rest: Buffer | undefined;
  return (chunk) => {
    const bytes = rest ? Buffer.concat([rest, chunk]) : chunk;
    let at = 0;
    while (at + HEADER_LENGTH <= bytes.length) {
      const lengthAndType = bytes.readInt32BE(at);
      const length = lengthAndType >>> 8;
      if (length > LARGEST_PAYLOAD) throw new ProtocolError("A frame is too long.");
      const end = at + HEADER_LENGTH + length;
      if (end > bytes.length) break;
      take({
        type: lengthAndType & 0xff,
        flags: bytes[at + 4] ?? 0,
        id: bytes.readInt32BE(at + 5) & LARGEST_ID,
        payload: bytes.subarray(at + HEADER_LENGTH, end),
      });
      at = end;
    }
    rest = at < bytes.length ? bytes.subarray(at) : undefined;
  };
}

/** What a frame of data or headers carries, without its padding and priority. */
export function contentOf({ type, flags, payload }: Frame): Buffer {
  const isPadded = (flags & PADDED) !== 0;
  const start = (isPadded ? 1 : 0) + (type === HEADERS && flags & PRIORITY ? PRIORITY_LENGTH : 0);
  if (start === 0) return payload;
  const end = payload.length - (isPadded ? (payload[0] ?? 0) : 0);
  if (end < start) throw new ProtocolError("A frame is shorter than its padding.");
  return payload.subarray(start, end);
}

export function encodeNumber(value: number): Buffer {
  const payload = Buffer.allocUnsafe(4);
  payload.writeUInt32BE(value);
  return payload;
}

/** The number of 31 bits that a payload starts with. */
export function decodeNumber(payload: Buffer): number {
  if (payload.length < 4) throw new ProtocolError("A frame is too short.");
  return payload.readInt32BE(0) & LARGEST_ID;
}

export type Settings = readonly (readonly [setting: number, value: number])[];

export function encodeSettings(settings: Settings): Buffer {
  return Buffer.concat(settings.flatMap(([setting, value]) => [Buffer.of(0, setting), encodeNumber(value)]));
}

export function decodeSettings(payload: Buffer): Settings {
  if (payload.length % SETTING_LENGTH !== 0) throw new ProtocolError("A setting is cut short.");
  return Array.from({ length: payload.length / SETTING_LENGTH }, (_, index) => [
    payload.readUInt16BE(index * SETTING_LENGTH),
    payload.readUInt32BE(index * SETTING_LENGTH + 2),
  ]);
}
