import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runPlain } from "../testing/run.ts";
import { SAMPLE_KINDS, sampleText } from "../testing/samples.ts";
import { gzip } from "./gzip.ts";

const recording = readFileSync(new URL("../testing/fixtures/gzip.txt", import.meta.url), "utf8");
const cases = SAMPLE_KINDS.flatMap((kind) =>
  Array.from(recording.matchAll(new RegExp(`^${kind} (\\d+) (\\w+)`, "gm")), ([, length, digest]) => ({
    kind,
    length: Number(length),
    digest,
  })),
);

test.each(cases)("$kind of length $length compresses to Terraform's bytes", ({ kind, length, digest }) => {
  expect(runPlain("sha1(base64gzip(text))", { text: sampleText(kind, length) })).toBe(digest);
});

test("zlib reads back any bytes", () => {
  const repetitive = fc.array(fc.tuple(fc.uint8Array({ size: "medium" }), fc.nat(40)));
  fc.assert(
    fc.property(repetitive, (parts) => {
      const input = Buffer.concat(parts.flatMap(([bytes, times]) => new Array<Uint8Array>(times).fill(bytes)));
      expect(gunzipSync(gzip(input)).equals(input)).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});
