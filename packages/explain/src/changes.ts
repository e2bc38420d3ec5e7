import { type InstanceAddress, parseInstanceAddress } from "@planwalk/addrs";
import type { Cause } from "@planwalk/deferring";
import type { Range } from "@planwalk/diagnostics";
import { WHOLE } from "@planwalk/eval/internal";
import { parseExpression, staticPath } from "@planwalk/hcl";
import { type Action, type Change, isReplace } from "@planwalk/plans/internal";
import type { Value } from "@planwalk/values";
import type { Reason } from "./chain.ts";
import { whyItIsNew, whyItLeaves } from "./existence.ts";
import { type Onward, Origins, originsAt } from "./origins.ts";
import { differences, differsAt, formatKeys, isSame, type Keys, keysOfPath, partAt, unknownsIn } from "./parts.ts";
import type { Declared } from "./replay.ts";
import type { Subject } from "./subject.ts";
import { instancesUsedBy } from "./uses.ts";

const PROSPECTS: Readonly<Record<Action, string>> = {
  "no-op": "does not change",
  create: "will be created",
  read: "will be read during the apply",
  update: "will be updated",
  delete: "will be destroyed",
  "delete-then-create": "will be replaced",
  "create-then-delete": "will be replaced",
  "create-then-forget": "will be replaced",
  forget: "will be forgotten",
};

/** Finds why changes happen. Each is explained once, however many others it causes. */
export class Changes implements Onward {
  readonly subjectOf: Onward["subjectOf"];
  readonly #origins = new Origins(this);
  readonly #explained = new Map<string, Promise<Reason>>();

  constructor(subjectOf: Onward["subjectOf"]) {
    this.subjectOf = subjectOf;
  }

  change(subject: Subject, change: Change): Promise<Reason> {
    const { address, action, deposedKey } = change;
    const name = subject.prefix + address.text + (deposedKey === undefined ? "" : ` (deposed ${deposedKey})`);
    return this.#once(name, async () => {
      const declared = await subject.now.declared(address);
      const deferral = subject.deferralOf(change);
      const because = await (deferral ? this.#deferral(subject, deferral) : this.#causes(subject, change, declared));
      const moved =
        change.previousAddress.text === address.text
          ? ""
          : `, and has moved from ${subject.prefix}${change.previousAddress.text}`;
      const words = deferral
        ? "is deferred"
        : PROSPECTS[action] + moved + (change.importing ? ", and is imported" : "");
      return {
        kind: deferral ? "deferral" : "change",
        subject: name,
        words,
        range: declared?.block.resource.range,
        because,
      };
    });
  }

  /** What the configuration sets is explained by its expression, and what the provider computes by the whole change. */
  attribute(subject: Subject, address: InstanceAddress, path: Keys): Promise<Reason> {
    const change = subject.changes.get(address.text);
    if (change && path.length === 0) return this.change(subject, change);
    const name = subject.prefix + address.text + formatKeys(path);
    return this.#once(`attribute ${name}`, async () => {
      const declared = await subject.now.declared(address);
      const range = declared?.block.resource.range;
      if (change && subject.deferralOf(change))
        return {
          kind: "argument",
          subject: name,
          words: "is not known in this round",
          range,
          because: [await this.change(subject, change)],
        };
      const previous = subject.previous(address);
      if (
        !differsAt(previous, subject.planned(address), path) &&
        !differsAt(change?.before ?? previous, subject.planned(address), path)
      )
        return { kind: "argument", subject: name, words: "does not change", range };
      if (!change || (change.action === "no-op" && subject.driftOf(address))) return drifted(name, range);
      if (declared && previous && declared.block.body.expressionsAt(path).length > 0) {
        const parts = differences(partAt(change.before, path).value, partAt(change.after, path).value, path);
        const [only, ...more] = await Promise.all(
          (parts.length > 0 ? parts : [path]).map((part) => this.#argument(subject, change, declared, part, "changes")),
        );
        return only && more.length === 0
          ? only
          : { kind: "argument", subject: name, words: "changes", range, because: only ? [only, ...more] : [] };
      }
      const words = partAt(change.after, path).value?.isWhollyKnown === false ? "is known after apply" : "changes";
      return { kind: "argument", subject: name, words, range, because: [await this.change(subject, change)] };
    });
  }

  #once(name: string, find: () => Promise<Reason>): Promise<Reason> {
    const reason = this.#explained.get(name) ?? Promise.resolve().then(find);
    this.#explained.set(name, reason);
    return reason;
  }

  async #causes(subject: Subject, change: Change, declared: Declared | undefined): Promise<Reason[]> {
    const { action, address } = change;
    if (action === "no-op") return [];
    if (action === "delete" || action === "forget") return whyItLeaves(this.#origins, subject, change, declared);
    if (!declared) return [];
    if (action === "create") return whyItIsNew(this.#origins, subject, change, declared);
    if (action === "read") return this.#read(subject, change, declared);

    const name = subject.prefix + address.text;
    const { range, replaceTriggeredBy } = declared.block.resource;
    const forced: Reason[] = [];
    if (subject.plan.priorState.instance(address)?.current?.status === "tainted")
      forced.push({ kind: "taint", subject: name, words: "is tainted", range });
    if (subject.plan.replace.some(({ text }) => text === address.text))
      forced.push({ kind: "request", subject: "-replace", words: "names it" });
    for (const trigger of change.reason === "replace_by_triggers" ? subject.triggersOf(address) : []) {
      const because = [await this.change(subject, trigger)];
      forced.push({
        kind: "trigger",
        subject: "replace_triggered_by",
        words: "fires",
        range: replaceTriggeredBy[0]?.range,
        because,
      });
    }

    const changed = differences(change.before, change.after).filter((path) => isConfigured(change, declared, path));
    const forcing = change.replacePaths.map(keysOfPath).flatMap((path) => {
      const inner = differences(
        partAt(change.before, path).value,
        partAt(change.after, path).value,
        partAt(change.after, path).path,
      );
      return inner.length > 0 ? inner : [path];
    });
    const paths = isReplace(action) ? forcing : changed;
    const words = isReplace(action) ? "changes, which forces the replacement" : "changes";
    const found = [
      ...forced,
      ...(await Promise.all(paths.map((path) => this.#argument(subject, change, declared, path, words)))),
    ];
    if (found.length > 0) return found;
    const isOnlyMarked = isSame(change.before, change.after);
    return [
      isOnlyMarked
        ? { kind: "edit", subject: name, words: "changes only in what is sensitive", range }
        : { kind: "provider", subject: name, words: "is changed by its provider, although no argument is", range },
    ];
  }

  async #argument(subject: Subject, change: Change, declared: Declared, path: Keys, words: string): Promise<Reason> {
    const { address, after } = change;
    const name = subject.prefix + address.text + formatKeys(path);
    const [written] = declared.block.body.expressionsAt(path);
    const range = written?.expression.range ?? declared.block.resource.range;
    const previous = subject.previous(address) ?? change.before;
    const drift = differsAt(previous, change.before, path) ? [drifted(name, undefined)] : [];
    const argument = (because: readonly Reason[], sequel = ""): Reason => ({
      kind: "argument",
      subject: name,
      words: words + sequel,
      range,
      because: [...drift, ...because],
    });
    if (!differsAt(previous, after, path)) return argument([]);
    if (!written)
      return argument([{ kind: "edit", subject: name, words: "is not set in the configuration any more", range }]);

    const origins = await originsAt(subject, declared, path);
    const certain = await this.#origins.reasons(subject, origins, "changed");
    if (certain.length > 0 && !(await differsAnyway(subject, address, previous, path))) return argument(certain);
    const read = await this.#origins.reasons(subject, origins, "read");
    if (read.length > certain.length || read.some((reason) => reason.kind === "value"))
      return argument(read, ", by an edit or by what it reads");
    return argument([...read, { kind: "edit", subject: name, words: "was edited", range }]);
  }

  async #read(subject: Subject, change: Change, declared: Declared): Promise<Reason[]> {
    const { resource, body } = declared.block;
    if (change.reason === "read_because_check_nested")
      return [
        {
          kind: "request",
          subject: `check.${resource.check}`,
          words: "looks again after the changes",
          range: resource.range,
        },
      ];
    const unknown = unknownsIn(change.after).filter((path) => body.expressionsAt(path).length > 0);
    if (change.reason === "read_because_config_unknown") {
      const reasons = unknown.map(
        async (path): Promise<Reason> => ({
          kind: "argument",
          subject: subject.prefix + change.address.text + formatKeys(path),
          words: "is known after apply",
          range: body.expressionsAt(path)[0]?.expression.range,
          because: await this.#origins.reasons(subject, await originsAt(subject, declared, path), "changed"),
        }),
      );
      return Promise.all(reasons);
    }
    const pending = (await instancesUsedBy(subject, change.address))
      .flatMap(({ text }) => subject.changes.get(text) ?? [])
      .filter(({ action }) => action !== "no-op");
    if (pending.length > 0) return Promise.all(pending.map((one) => this.change(subject, one)));
    return [
      {
        kind: "provider",
        subject: subject.prefix + change.address.text,
        words: "comes after a change that is pending, or its provider is not configured yet",
        range: resource.range,
      },
    ];
  }

  #deferral(subject: Subject, causes: readonly Cause[]): Promise<Reason[]> {
    const reasons = causes.map(async ({ kind, subject: name, range, unknowns, words }): Promise<Reason> => {
      const awaited = unknowns.map(async (text): Promise<Reason[]> => {
        const found = instanceIn(subject, text);
        if (found) return [await this.attribute(subject, found.address, found.path)];
        const input = text.startsWith("var.") ? await subject.input?.(text.slice("var.".length), WHOLE) : undefined;
        return input
          ? this.#origins.reasons(undefined, input, "changed")
          : [{ kind: "value", subject: text, words: "is known after apply" }];
      });
      const because = (await Promise.all(awaited)).flat();
      const said = words ? ` Its provider says: ${words}` : "";
      return {
        kind: kind === "provider" ? "provider" : "deferral",
        subject: kind === "external" ? name : subject.prefix + name,
        words: WAITS[kind] + said,
        range,
        because,
      };
    });
    return Promise.all(reasons);
  }
}

const WAITS: Readonly<Record<Cause["kind"], string>> = {
  count: "has a count that is not known yet",
  for_each: "has a for_each that is not known yet",
  enabled: "has an enabled argument that is not known yet",
  provider_config: "has a configuration that is not known yet",
  import_id: "is imported by an id that is not known yet",
  provider: "is deferred by its provider",
  failure: "fails for now, which a pending change may cure.",
  drift: "is not as the state had it",
  external: "is not finished yet",
};

function drifted(subject: string, range: Range | undefined): Reason {
  return { kind: "drift", subject, words: "was changed outside Planwalk", range };
}

/** What the provider will compute anew is an effect of the change, not a cause. */
function isConfigured({ after }: Change, { block }: Declared, path: Keys): boolean {
  return block.body.expressionsAt(path).length > 0 || (partAt(after, path).value?.kind ?? "null") === "null";
}

/** Whether an argument would differ from its last applied value even if no other object changed. */
async function differsAnyway(
  subject: Subject,
  address: InstanceAddress,
  previous: Value,
  path: Keys,
): Promise<boolean> {
  const config = await subject.configBefore(address);
  return Boolean(config && partAt(config, path).value?.isWhollyKnown !== false && differsAt(previous, config, path));
}

/** Splits an address from the attribute that may follow it. */
export function instanceIn(
  { changes, plan }: Subject,
  text: string,
): { address: InstanceAddress; path: Keys } | undefined {
  for (let end = text.length; end > 0; end = Math.max(text.lastIndexOf(".", end - 1), text.lastIndexOf("[", end - 1))) {
    const parsed = parseInstanceAddress(text.slice(0, end));
    if (!parsed.ok || !(changes.has(parsed.value.text) || plan.priorState.instance(parsed.value))) continue;
    const { expression, diagnostics } = parseExpression({ name: "address", text: `it${text.slice(end)}` });
    const path = diagnostics.length === 0 && expression.kind === "reference" ? staticPath(expression.steps) : undefined;
    if (path) return { address: parsed.value, path: keysOfPath(path) };
  }
  return undefined;
}
