/** Texts that lead a compressor down different paths. Each depends on nothing but its kind and length. */
export const SAMPLE_KINDS = ["noise", "words", "coins", "run", "wide", "skewed", "echo"] as const;

export function sampleText(kind: (typeof SAMPLE_KINDS)[number], length: number): string {
  let seed = length + 1;
  const below = (limit: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
  const characters = (count: number, code: () => number) =>
    Array.from({ length: count }, () => String.fromCharCode(code())).join("");

  switch (kind) {
    case "noise":
      return characters(length, () => below(128));
    case "words": {
      const words = Array.from({ length: 300 }, () => characters(1 + below(9), () => 97 + below(26)));
      const text = Array.from({ length }, () => words[below(words.length)]).join(" ");
      return text.slice(0, length);
    }
    case "coins":
      return characters(length, () => 48 + below(2));
    case "run":
      return "x".repeat(length);
    case "wide":
      return characters(length >> 1, () => [below(0x80), 0x80 + below(0x200), 0x4e00 + below(0x5000)][below(3)] ?? 0);
    case "skewed":
      return characters(length, () => 48 + Math.clz32(below(2 ** 32)));
    case "echo":
      // Repeats that lie at the very edge of the window.
      return "".padEnd(
        length,
        characters(32700, () => 40 + below(80)),
      );
  }
}
