const PIECE_LENGTH = 1 << 20;

/** A long text, cut at line ends. Encoding it whole would hold a second copy of a large state in memory. */
export function* piecesOf(content: string | Uint8Array): Generator<string | Uint8Array> {
  if (typeof content !== "string") return yield content;
  for (let start = 0, end = 0; start < content.length; start = end) {
    end = content.indexOf("\n", start + PIECE_LENGTH) + 1 || content.length;
    yield content.slice(start, end);
  }
}
