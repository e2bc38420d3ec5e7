import fc from "fast-check";
import { expect, test } from "vitest";
import { stringType, stringValue } from "../index.ts";
import { valueFromMsgpack } from "../msgpack/decode.ts";
import { valueToMsgpack } from "../msgpack/encode.ts";
import { bytesOfText, textOfBytes } from "./bytes.ts";

const edges = fc.constantFrom(0x61, 0x80, 0x9f, 0xa0, 0xb2, 0xbd, 0xbf, 0xc1, 0xc2, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xff);
const anyBytes = fc.oneof(
  fc.uint8Array(),
  fc.array(edges).map((bytes) => Uint8Array.from(bytes)),
);

test("any bytes come back from their text", () => {
  const law = fc.property(anyBytes, (bytes) => void expect(bytesOfText(textOfBytes(bytes))).toEqual(bytes));
  fc.assert(law, { seed: 1, numRuns: 2000 });
});

test("text is read as it is", () => {
  const law = fc.property(fc.string({ unit: "binary" }), (text) => {
    expect(textOfBytes(new TextEncoder().encode(`\ufeff\ufffd${text}`))).toBe(`\ufeff\ufffd${text}`);
  });
  fc.assert(law, { seed: 1 });
});

test("a provider's string that is not UTF-8 goes back to a provider as it came", () => {
  const sent = Uint8Array.of(0xa4, 0xff, 0xfe, 0x80, 0x61);
  const { value } = valueFromMsgpack(sent, stringType);
  expect(value).toEqual(stringValue("\udcff\udcfe\udc80a"));
  expect(valueToMsgpack(value, stringType)).toEqual(sent);
});
