import fc from "fast-check";
import type { Cloud, Fate } from "./cloud.ts";
import { type Design, type Edit, EMPTY, edited, moduleOf } from "./design.ts";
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
  readonly impatience?: Cloud["impatience"];
  /** Whether each round goes through a saved plan. */
  readonly isSaved?: boolean;
  readonly targets?: readonly string[];
  /** Picks an object that is deleted behind the engine's back. */
  readonly vanishes?: number | undefined;
}

const pick = fc.nat(7);
const zone = fc.constantFrom(0, 0, 2, 2, 4, 1, 1, 3);
const sometimes = fc.constantFrom(false, false, true);
const links = fc.array(
  fc.record({
    pick,
    into: fc.constantFrom("uses", "uses", "anchors", "depends_on"),
    via: fc.constantFrom("direct", "local", "first key", "data"),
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
const quirk = edit(["toggle"], {
  quirk: fc.constantFrom("guarded", "stamped", "restless", "triggered", "triggered", "secret", "secret"),
});
const rarely = <T>(arbitrary: fc.Arbitrary<T>) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const ofRuns = fc.record({
  impatience: fc.constantFrom(undefined, "defers", "fails"),
  isSaved: sometimes,
  target: rarely(pick),
  vanishes: rarely(pick),
});

function storiesOf(
  quirks: fc.Arbitrary<Edit[]>,
  more: fc.Arbitrary<{ readonly target?: number }>,
): fc.Arbitrary<readonly Chapter[]> {
  const sequel = fc.tuple(fc.array(anyEdit, { maxLength: 9 }), quirks, circumstances, more);
  return fc
    .tuple(beginning, quirks, fc.array(sequel, { minLength: 1, maxLength: 6 }))
    .map(([[additions, settings], first, rest]) => {
      let design: Design = EMPTY;
      const chapters = [[[...additions, ...settings], first, {}, {}] as const, ...rest].map(
        ([edits, toggles, circumstance, extra]): Chapter => {
          design = [...edits, ...toggles].reduce(edited, design);
          const feedsProvider = design.things.some(({ label }) => label === design.providerSource);
          const { target, ...others } = extra as { target?: number };
          const thing = target === undefined ? undefined : design.things[target % design.things.length];
          const targets = thing && [moduleOf(thing) ? `module.${moduleOf(thing)}` : `cloud_thing.${thing.name}`];
          return { ...circumstance, ...others, targets, feedsProvider, files: filesOf(design) };
        },
      );
      return Object.assign(chapters, { [fc.toStringMethod]: () => told(chapters) });
    });
}

/** Sequences of configurations, each a few edits away from the last. */
export const stories = storiesOf(fc.constant([]), fc.constant({}));

/** The same with all that makes a run of several rounds hard. */
export const storiesOfRuns = storiesOf(fc.array(quirk, { maxLength: 3 }), ofRuns);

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
