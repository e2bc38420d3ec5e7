import type { InstanceAddress } from "@planwalk/addrs";
import type { Run } from "@planwalk/deferring";
import { error, type Range } from "@planwalk/diagnostics";
import { withCopiesMarked } from "@planwalk/eval/internal";
import type { Invocation } from "@planwalk/plans/internal";
import { groupedBy } from "../basics/multimap.ts";
import type { EngineOptions } from "../basics/options.ts";
import { mayAsk } from "../walk/unknown-provider.ts";
import type { Walk } from "../walk/walk.ts";
import { actionAt, argumentsOf, askAbout } from "./arguments.ts";

interface Call {
  readonly address: InstanceAddress;
  readonly deposedKey: string;
}

/** The part of an apply's progress that keeps the journal. */
interface Journal {
  begin(call: Call, action: "invoke"): Promise<boolean>;
  unchanged(call: Call): Promise<void>;
}

function callOf({ address, trigger }: Invocation): Call {
  const cause =
    trigger &&
    `${trigger.event} of ${trigger.resource.text}, trigger ${trigger.block + 1}, action ${trigger.index + 1}`;
  return { address, deposedKey: cause ?? "-invoke" };
}

/** Runs a plan's actions. Each is in the journal from the moment that a crash could make it be forgotten. */
export class Invoking {
  readonly #walk: Walk;
  readonly #journal: Journal;
  readonly #onEvent: EngineOptions["onEvent"];
  readonly #after: ReadonlyMap<string | undefined, readonly Invocation[]>;
  /** Those whose triggers have been applied, and that have not been tried. */
  readonly #owed = new Set<Invocation>();

  constructor(
    walk: Walk,
    invocations: readonly Invocation[],
    journal: Journal,
    { run, onEvent }: { run?: Run | undefined } & Pick<EngineOptions, "onEvent">,
  ) {
    this.#walk = walk;
    this.#journal = journal;
    this.#onEvent = onEvent;
    const earlier = new Set(run?.owedActions?.map(({ resource }) => resource));
    const after = invocations.filter(({ trigger }) => trigger?.event.startsWith("after"));
    for (const one of after) if (earlier.has(one.trigger?.resource.text ?? "")) this.#owed.add(one);
    this.#after = groupedBy(after, ({ trigger }) => trigger?.resource.text);
  }

  /** Around the change of an instance. If it fails, it fires nothing. */
  around(address: InstanceAddress, change: () => Promise<boolean>): Promise<boolean> {
    const after = this.#after.get(address.text);
    return after ? this.#owing(after, change) : change();
  }

  async #owing(after: readonly Invocation[], change: () => Promise<boolean>): Promise<boolean> {
    const calls = after.filter(({ isDeferred }) => !isDeferred).map(callOf);
    const mayBegin = !(await Promise.all(calls.map((call) => this.#journal.begin(call, "invoke")))).includes(false);
    const hasSucceeded = mayBegin && (await change());
    if (hasSucceeded) for (const one of after) this.#owed.add(one);
    else await Promise.all(calls.map((call) => this.#journal.unchanged(call)));
    return hasSucceeded;
  }

  async invoke(invocation: Invocation): Promise<boolean> {
    const { reporter, slots } = this.#walk;
    const { address, trigger } = invocation;
    const [found, provider] = await Promise.all([
      actionAt(this.#walk, address),
      this.#walk.provider(invocation.provider),
    ]);
    const given = found && provider && mayAsk(provider, reporter) && (await argumentsOf(found, address.key));
    if (found === undefined || (given && !given.value.isWhollyKnown))
      return reporter.fail(
        error("The action differs from the plan", `${address.text} is gone, or an argument of it is still unknown.`),
      );
    if (!found || !provider || !given) return false;

    return slots.run(async () => {
      const call = callOf(invocation);
      if (reporter.mustStop() || !(await this.#journal.begin(call, "invoke"))) return false;
      this.#owed.delete(invocation);
      const about = { address, trigger: trigger && { ...trigger, resource: trigger.resource.text } };
      this.#onEvent?.({ type: "action-start", ...about });
      // What an action says may quote its arguments in any form.
      const config = withCopiesMarked(found.module.site, given.value);
      const isSecret = invocation.config.deepMarks.length > 0 || config.deepMarks.length > 0;
      const onProgress = (said: string) =>
        this.#onEvent?.({
          type: "action-progress",
          ...about,
          message: isSecret ? "(hidden, since an argument is secret)" : said,
        });
      const request = { step: "invoke", address: address.text, config, onProgress } as const;
      const said = await askAbout(provider.provider, found.block, request);
      const hasSucceeded = reporter.report(
        said.map((one) => ({ ...one, range: this.#mentionOf(invocation) ?? one.range })),
      );
      this.#onEvent?.({ type: "action-end", ...about, failed: !hasSucceeded });
      await this.#journal.unchanged(call);
      if (!hasSucceeded) await this.#abandonAfter(invocation);
      return hasSucceeded;
    });
  }

  #mentionOf({ trigger }: Invocation): Range | undefined {
    const resource = trigger && this.#walk.program.blocks.get(trigger.resource.configText)?.resource;
    return trigger && resource?.actionTriggers?.[trigger.block]?.actions[trigger.index]?.range;
  }

  /** Rule: a failed action ends its list, and none of the rest is tried again. */
  async #abandonAfter({ trigger }: Invocation): Promise<void> {
    const rest = (this.#after.get(trigger?.resource.text) ?? []).filter((one) => this.#owed.delete(one));
    await Promise.all(rest.map((one) => this.#journal.unchanged(callOf(one))));
  }

  /** What the next round must still run. */
  get owed(): NonNullable<Run["owedActions"]> {
    return [...this.#owed].flatMap(({ address, trigger }) =>
      trigger ? { ...trigger, action: address.text, resource: trigger.resource.text } : [],
    );
  }
}
