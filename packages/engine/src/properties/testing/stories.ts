import fc from "fast-check";
import type { Fate } from "./cloud.ts";
import { type Design, type Edit, EMPTY, edited } from "./design.ts";
import { filesOf } from "./write.ts";

/** One configuration of a sequence, and how the provider behaves while it is applied. */
export interface Chapter {
  readonly files: Record<string, string>;
  /** Whether the second provider's configuration reads a resource. */
  readonly feedsProvider?: boolean;
  readonly mode?: "normal" | "destroy";
  /** Of the provider's calls, in turn. Those beyond the list succeed. */
  readonly fates?: readonly Fate[];
  /** Decides how long each call takes. */
  readonly pace?: number;
  /** The labels whose `echo` is known even before apply. */
  readonly shown?: readonly string[];
}

const pick = fc.nat(7);
const zone = fc.constantFrom(0, 0, 2, 2, 4, 1, 1, 3);
const sometimes = fc.constantFrom(false, false, true);
const links = fc.array(
  fc.record({
    pick,
    into: fc.constantFrom("uses", "uses", "anchors", "depends_on"),
    via: fc.constantFrom("direct", "local", "first key"),
  }),
  { minLength: 1, maxLength: 2 },
);
const repetition = fc.option(
  fc.record({
    by: fc.constantFrom("count", "for_each"),
    size: fc.constantFrom(1, 2, 0),
    pick: fc.option(pick, { nil: undefined, freq: 5 }),
  }),
  { nil: undefined, freq: 2 },
);
const edit = (kinds: readonly Edit["kind"][], fields = {}) =>
  fc.record({ kind: fc.constantFrom(...kinds), pick, ...fields }) as fc.Arbitrary<Edit>;

const addition = edit(["add"], {
  zone,
  links,
  repetition,
  createBeforeDestroy: sometimes,
  usesSecondProvider: sometimes,
});
const anyEdit = fc.oneof(
  { weight: 8, arbitrary: edit(["update", "update", "replace", "replace", "remove"]) },
  { weight: 2, arbitrary: edit(["switch order"]) },
  { weight: 2, arbitrary: edit(["feed provider", "switch provider", "put last", "put last", "forget"]) },
  { weight: 2, arbitrary: edit(["relink"], { links }) },
  { weight: 2, arbitrary: edit(["repeat", "repeat module"], { repetition }) },
  { weight: 1, arbitrary: edit(["move"], { zone }) },
  { weight: 2, arbitrary: addition },
);
const beginning = fc.tuple(
  fc.array(addition, { minLength: 2, maxLength: 7 }),
  fc.array(edit(["repeat module", "feed provider"], { repetition }), { maxLength: 2 }),
);
const circumstances = fc.record({
  mode: fc.constantFrom(...Array<"normal">(9).fill("normal"), "destroy"),
  fates: fc.option(fc.array(fc.constantFrom<Fate>("succeeds", "succeeds", "fails", "fails halfway")), {
    nil: undefined,
    freq: 2,
  }),
  pace: fc.nat(999),
  shown: fc.subarray(["t0", "t2", "t4"]),
});
const sequels = fc.array(fc.tuple(fc.array(anyEdit, { maxLength: 9 }), circumstances), { minLength: 1, maxLength: 6 });

/** Sequences of configurations, each a few edits away from the last. */
export const stories: fc.Arbitrary<readonly Chapter[]> = fc
  .tuple(beginning, sequels)
  .map(([[additions, settings], rest]) => {
    let design: Design = EMPTY;
    const chapters = [[[...additions, ...settings], {}] as const, ...rest].map(([edits, circumstance]): Chapter => {
      design = edits.reduce(edited, design);
      const feedsProvider = design.things.some(({ label }) => label === design.providerSource);
      return { ...circumstance, feedsProvider, files: filesOf(design) };
    });
    return Object.assign(chapters, { [fc.toStringMethod]: () => told(chapters) });
  });

function told(chapters: readonly Chapter[]): string {
  const texts = chapters.map(({ files, ...rest }) => {
    const listed = Object.entries(files).map(([path, text]) => `# ${path}\n${text}`);
    return [`\n## ${JSON.stringify(rest)}`, ...listed].join("\n");
  });
  return texts.join("\n");
}

/** PLANWALK_CASES and PLANWALK_SEED make a longer or another run. */
export function search(cases: number): { seed: number; numRuns: number } {
  const { PLANWALK_CASES, PLANWALK_SEED } = process.env;
  return { seed: Number(PLANWALK_SEED ?? 1), numRuns: Number(PLANWALK_CASES ?? cases) };
}
