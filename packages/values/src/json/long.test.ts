import fc from "fast-check";
import { expect, test } from "vitest";
import type { Json } from "./json.ts";
import { parseJson } from "./parse.ts";
import { parseInPieces } from "./parse-long.ts";
import { stringifyJson } from "./stringify.ts";
import { stringifyInPieces } from "./stringify-long.ts";

const SEEDED = { seed: 1, numRuns: 500 };
const json = fc.jsonValue({ stringUnit: fc.constantFrom(...'"\\,:[]{}<\n1aé\u{1f600}') }).map((value) => value as Json);
const options = fc.record({ indent: fc.constantFrom(0, 2), escapeHtml: fc.boolean() });
const pieceLength = fc.nat(60);

test("a text that is written in pieces is the one that is written whole", () => {
  fc.assert(
    fc.property(json, options, pieceLength, (json, options, length) => {
      const text = new TextDecoder().decode(stringifyInPieces(json, options, length));
      expect(text).toBe(`${stringifyJson(json, options)}\n`);
    }),
    SEEDED,
  );
});

test("a text that is read in pieces gives what it gives whole, also with a character missing", () => {
  fc.assert(
    fc.property(json, options, pieceLength, fc.nat(80), (json, options, length, missing) => {
      const text = [...stringifyJson(json, options)].toSpliced(missing, 1).join("");
      const whole = parseJson(text);
      const pieced = parseInPieces(new TextEncoder().encode(text), length);
      expect(pieced.ok ? pieced.value : undefined).toEqual(whole.ok ? whole.value : undefined);
    }),
    SEEDED,
  );
});
