import { randomUUID } from "node:crypto";

/** Temporal refuses a payload past 2 MB, and warns from a quarter of that. */
const PIECE_LENGTH = 1 << 19;
const [ID_LENGTH, HEAD_LENGTH] = [36, 40];

/** Gives what stands for a message in one payload. Of a long one, `put` gets all the pieces but the first. */
export async function inPieces(
  message: Uint8Array,
  put: (name: string, piece: Uint8Array) => unknown,
): Promise<Uint8Array> {
  const [id, count] = [randomUUID(), Math.ceil(message.length / PIECE_LENGTH)];
  const pieceAt = (index: number) => message.subarray(index * PIECE_LENGTH, (index + 1) * PIECE_LENGTH);
  for (let index = 1; index < count; index++) await put(`${id} ${index}`, pieceAt(index));
  const head = Buffer.alloc(HEAD_LENGTH, id);
  head.writeUInt32BE(count, ID_LENGTH);
  return Buffer.concat([head, pieceAt(0)]);
}

export async function fromPieces(payload: Uint8Array, get: (name: string) => Promise<Uint8Array>): Promise<Uint8Array> {
  const head = Buffer.from(payload.subarray(0, HEAD_LENGTH));
  const pieces = [payload.subarray(HEAD_LENGTH)];
  while (pieces.length < head.readUInt32BE(ID_LENGTH))
    pieces.push(await get(`${head.toString("latin1", 0, ID_LENGTH)} ${pieces.length}`));
  return Buffer.concat(pieces);
}
