// A configuration as data, and the edits that lead from one to the next. Any list of edits gives a valid one.

export interface Repetition {
  readonly by: "count" | "for_each";
  readonly size: number;
  /** The label of a thing whose `echo` adds to the size. */
  readonly source?: string | undefined;
}

export interface Link {
  readonly to: string;
  /** A change of `uses` is an update, and one of `anchors` a replacement. */
  readonly into: "uses" | "anchors" | "depends_on";
  readonly via: "direct" | "local" | "first key" | "data";
}

/** One resource block. */
export interface Thing {
  /** Stays the same through moves, which change `name`. */
  readonly label: string;
  readonly name: string;
  /** Things refer only to earlier ones, by zone and then by their place in the list. Odd zones are modules. */
  readonly zone: number;
  readonly repetition?: Repetition | undefined;
  readonly links: readonly Link[];
  readonly size: number;
  readonly shape: number;
  readonly createBeforeDestroy: boolean;
  readonly usesSecondProvider: boolean;
  readonly quirks?: readonly Quirk[];
}

/**
 * `stamped` is updated with a value that the module makes anew in each run, and `restless` is replaced in each. `triggered`
 * is replaced with its first link. `secret` reads an ephemeral value.
 */
export type Quirk = "guarded" | "stamped" | "restless" | "triggered" | "secret";

export interface Design {
  readonly things: readonly Thing[];
  readonly modules: Readonly<Record<string, Repetition | undefined>>;
  /** The label of the thing that the second provider's configuration reads. */
  readonly providerSource?: string | undefined;
  /** `moved` and `removed` blocks, which stay for good. */
  readonly history: readonly { readonly module: string; readonly text: string }[];
  readonly names: number;
}

/** In an edit, a thing is picked by a number, which wraps around the candidates. */
type Picking<T, Key extends keyof T> = Omit<T, Key> & { readonly pick: number | undefined };
type NewLink = Picking<Link, "to">;
type NewRepetition = Picking<Repetition, "source"> | undefined;
type Traits = Pick<Thing, "zone" | "createBeforeDestroy" | "usesSecondProvider">;

export type Edit = { readonly pick: number } & (
  | ({ readonly kind: "add"; readonly repetition: NewRepetition; readonly links: readonly NewLink[] } & Traits)
  | { readonly kind: "update" | "replace" | "switch order" | "switch provider" | "remove" | "forget" }
  | { readonly kind: "put last" | "feed provider" }
  | { readonly kind: "relink"; readonly links: readonly NewLink[] }
  | { readonly kind: "repeat" | "repeat module"; readonly repetition: NewRepetition }
  | { readonly kind: "toggle"; readonly quirk: Quirk }
  | { readonly kind: "move"; readonly zone: number }
);

export const EMPTY: Design = { things: [], modules: {}, history: [], names: 0 };

export const moduleOf = ({ zone }: { zone: number }): string => (zone === 1 ? "m" : zone === 3 ? "n" : "");

export function edited(design: Design, edit: Edit): Design {
  const next = withEdit(design, edit);
  return { ...next, things: next.things.toSorted((a, b) => a.zone - b.zone) };
}

function withEdit(design: Design, edit: Edit): Design {
  const { things, names, history } = design;
  if (edit.kind === "add") {
    const earlier = things.filter(({ zone }) => zone <= edit.zone);
    const { zone, createBeforeDestroy, usesSecondProvider } = edit;
    const added: Thing = {
      ...{ label: `t${names}`, name: `t${names}`, size: 1, shape: 0, zone, createBeforeDestroy, usesSecondProvider },
      repetition: repetitionAmong(earlier, edit.repetition),
      links: linksAmong(earlier, edit.links),
    };
    return { ...design, things: [...things, added], names: names + 1 };
  }

  const thing = picked(things, edit.pick);
  if (!thing) return design;
  const earlier = things.slice(0, things.indexOf(thing));
  const others = things.filter((other) => other !== thing);
  const change = (changes: Partial<Thing>): Design => ({
    ...design,
    things: things.map((other) => (other === thing ? { ...thing, ...changes } : other)),
  });
  switch (edit.kind) {
    case "update":
      return change({ size: thing.size + 1 });
    case "replace":
      return change({ shape: thing.shape + 1 });
    case "switch order":
      return change({ createBeforeDestroy: !thing.createBeforeDestroy });
    case "switch provider":
      return change({ usesSecondProvider: !thing.usesSecondProvider });
    case "toggle": {
      const { quirks = [] } = thing;
      return change({
        quirks: quirks.includes(edit.quirk) ? quirks.filter((one) => one !== edit.quirk) : [...quirks, edit.quirk],
      });
    }
    case "relink":
      return change({ links: linksAmong(earlier, edit.links) });
    case "repeat":
      return change({ repetition: repetitionAmong(earlier, edit.repetition) });
    case "put last":
      return { ...design, things: [...others, thing] };
    case "remove":
      return { ...design, things: others };
    case "feed provider":
      return { ...design, providerSource: thing.label };
    case "forget": {
      const from = `${moduleOf(thing) && `module.${moduleOf(thing)}.`}cloud_thing.${thing.name}`;
      const text = `removed {\n  from = ${from}\n  lifecycle { destroy = false }\n}`;
      return { ...design, things: others, history: [...history, { module: "", text }] };
    }
    case "repeat module": {
      const zone = edit.pick % 2 === 0 ? 1 : 3;
      const outside = things.filter((other) => other.zone < zone);
      const repetition = repetitionAmong(outside, edit.repetition);
      return { ...design, modules: { ...design.modules, [moduleOf({ zone })]: repetition } };
    }
    case "move": {
      const moved = { ...thing, zone: edit.zone, name: `${thing.label}_${names}` };
      return { ...change(moved), names: names + 1, history: [...history, movedBlock(design, thing, moved)] };
    }
  }
}

function movedBlock({ modules }: Design, from: Thing, to: Thing) {
  const module = moduleOf(from) === moduleOf(to) ? moduleOf(to) : "";
  const addressOf = (thing: Thing) => {
    const call = moduleOf(thing);
    return `${call === module ? "" : `module.${call}${firstKey(modules[call])}.`}cloud_thing.${thing.name}`;
  };
  return { module, text: `moved {\n  from = ${addressOf(from)}\n  to = ${addressOf(to)}\n}` };
}

export function firstKey(repetition: Repetition | undefined): string {
  return repetition ? (repetition.by === "count" ? "[0]" : '["k0"]') : "";
}

function picked(things: readonly Thing[], pick: number | undefined): Thing | undefined {
  return pick === undefined ? undefined : things[pick % things.length];
}

function linksAmong(earlier: readonly Thing[], links: readonly NewLink[]): Link[] {
  return links.flatMap(({ pick, into, via }) => {
    const target = picked(earlier, pick);
    return target ? [{ to: target.label, into, via }] : [];
  });
}

function repetitionAmong(earlier: readonly Thing[], repetition: NewRepetition): Repetition | undefined {
  return repetition && { by: repetition.by, size: repetition.size, source: picked(earlier, repetition.pick)?.label };
}
