import fc from "fast-check";
import { expect, test } from "vitest";
import { ProtocolError } from "./frames.ts";
import { decodeHeaders, encodeHeaders } from "./hpack.ts";
import { decodeHuffman } from "./huffman.ts";

const bytes = (hex: string) => Buffer.from(hex, "hex");

test("what is encoded decodes to the same, whatever its length", () => {
  const lengths = fc.oneof(fc.nat(300), fc.constantFrom(126, 127, 128, 254, 255, 256, 16_510, 16_511));
  const texts = fc.oneof(
    fc.string({ unit: "grapheme" }),
    lengths.map((length) => "x".repeat(length)),
  );
  fc.assert(
    fc.property(fc.dictionary(texts, texts), (headers) => {
      expect(decodeHeaders(encodeHeaders(headers))).toEqual(new Map(Object.entries(headers)));
    }),
    { seed: 1 },
  );
});

test("fields of the static table are stepped over, and those of the dynamic one are refused", () => {
  expect(decodeHeaders(bytes("20" + "88" + "5f0178" + "0f100178" + "4001610162" + "1001630164"))).toEqual(
    new Map(Object.entries({ a: "b", c: "d" })),
  );
  for (const hex of ["be", "7e0178", "0f2f0178"]) expect(() => decodeHeaders(bytes(hex))).toThrow("dynamic table");
});

test("a string may end with up to seven ones, and with nothing else", () => {
  expect(decodeHuffman(bytes("1f")).toString()).toBe("a");
  for (const hex of ["1e", "1fff", "ffffffff"]) expect(() => decodeHuffman(bytes(hex))).toThrow(ProtocolError);
});

test("any bytes give headers or an error of the protocol", () => {
  const isHandled = (block: Uint8Array) => {
    try {
      return decodeHeaders(Buffer.from(block)) instanceof Map;
    } catch (thrown) {
      return thrown instanceof ProtocolError;
    }
  };
  fc.assert(fc.property(fc.uint8Array(), isHandled), { seed: 1, numRuns: 2000 });
});
