import type { InstanceAddress } from "@planwalk/addrs";
import type { Config } from "@planwalk/configs";
import type { Cause } from "@planwalk/deferring";
import { addTo, withStoredKeys } from "@planwalk/engine/internal";
import { evaluateAt, memoised, moduleTracer, type Origin, type Want } from "@planwalk/eval/internal";
import { allChanges, type Change, type Plan } from "@planwalk/plans/internal";
import type { TracedComponent } from "@planwalk/stack-runtime/internal";
import { decodeObject, Showing, type State } from "@planwalk/states";
import type { Value } from "@planwalk/values";
import { Replay, type Setting } from "./replay.ts";

/** A root module's plan, or one component's, with all that explaining it asks of it. */
export class Subject {
  readonly plan: Plan;
  readonly config: Config;
  /** Goes before each of its addresses. */
  readonly prefix: string;
  readonly tracer = moduleTracer();
  /** In a stack, where its variables come from. */
  readonly input: TracedComponent["input"] | undefined;
  readonly #setting: Setting;
  #changes: Map<string, Change> | undefined;
  #drift: Map<string, Change> | undefined;
  #storedBlocks: Set<string> | undefined;
  #deferrals: Map<Change, readonly Cause[]> | undefined;
  #triggers: Map<string, Change[]> | undefined;
  #now: Replay | undefined;
  #before: Replay | undefined;
  // These are asked for each part of an object that changes, and take time in proportion to all of it.
  readonly #decoded = memoised((_state: State) => new Map<string, Value | undefined>());
  readonly #earlierConfigs = new Map<string, Promise<Value | undefined>>();

  constructor(
    config: Config,
    plan: Plan,
    setting: Setting,
    component?: { address: string; input: TracedComponent["input"] },
  ) {
    this.plan = plan;
    this.config = config;
    this.prefix = component ? `${component.address}.` : "";
    this.input = component?.input;
    this.#setting = setting;
  }

  /** With the planned value of each instance. */
  get now(): Replay {
    this.#now ??= new Replay(this.config, this.plan, this.#setting, { valueAt: (address) => this.planned(address) });
    return this.#now;
  }

  /** With the objects as the last apply left them, but today's configuration and variables: no plan knows the earlier ones. */
  get before(): Replay {
    const adjustExpansion = withStoredKeys(this.plan.previousRunState);
    this.#before ??= new Replay(this.config, this.plan, this.#setting, {
      valueAt: (address) => this.previous(address),
      adjustExpansion,
    });
    return this.#before;
  }

  /** Of current objects, deferred or not, by address. */
  get changes(): ReadonlyMap<string, Change> {
    this.#changes ??= byAddress(allChanges(this.plan).filter(({ deposedKey }) => deposedKey === undefined));
    return this.#changes;
  }

  /** The addresses of the managed blocks that the last apply left an instance of. */
  get storedBlocks(): ReadonlySet<string> {
    this.#storedBlocks ??= new Set(
      [...this.plan.previousRunState.instances()].flatMap(({ address }) =>
        address.resource.mode === "managed" ? address.configText : [],
      ),
    );
    return this.#storedBlocks;
  }

  driftOf({ text }: InstanceAddress): Change | undefined {
    this.#drift ??= byAddress(this.plan.drift.filter(({ action }) => action !== "no-op"));
    return this.#drift.get(text);
  }

  /** What a change waits for, if it is deferred. */
  deferralOf(change: Change): readonly Cause[] | undefined {
    this.#deferrals ??= new Map(this.plan.deferred.map(({ change, causes }) => [change, causes]));
    return this.#deferrals.get(change);
  }

  /** The changes that fire an instance's `replace_triggered_by`. */
  triggersOf({ text }: InstanceAddress): readonly Change[] {
    if (!this.#triggers) {
      this.#triggers = new Map();
      for (const change of this.changes.values()) {
        for (const fired of new Set(change.triggers?.map(({ text }) => text))) addTo(this.#triggers, fired, change);
      }
    }
    return this.#triggers.get(text) ?? [];
  }

  /** What an instance's configuration gives if no other object changes. */
  configBefore(address: InstanceAddress): Promise<Value | undefined> {
    const evaluated = async () => {
      const declared = await this.before.declared(address);
      const config = declared && (await evaluateAt(declared.site, declared.block.body));
      return config ? config.value : undefined;
    };
    const config = this.#earlierConfigs.get(address.text) ?? evaluated();
    this.#earlierConfigs.set(address.text, config);
    return config;
  }

  /** What a part of a root output is made from. Nothing if the module has no such output. */
  async outputOrigins(name: string, want: Want): Promise<readonly Origin[] | undefined> {
    const output = this.config.root.module.outputs.get(name);
    if (output) await this.tracer.prepare(this.now.root.site, output.expression);
    return output && this.tracer.trace(this.now.root.site, output.expression, want);
  }

  planned(address: InstanceAddress): Value | undefined {
    return this.changes.get(address.text)?.after ?? this.#stored(this.plan.priorState, address);
  }

  previous(address: InstanceAddress): Value | undefined {
    return this.#stored(this.plan.previousRunState, address);
  }

  #stored(state: State, address: InstanceAddress): Value | undefined {
    const known = this.#decoded(state);
    if (!known.has(address.text)) known.set(address.text, this.#decode(state, address));
    return known.get(address.text);
  }

  #decode(state: State, address: InstanceAddress): Value | undefined {
    const { current, provider } = state.instance(address) ?? {};
    const schema = provider && this.plan.schemas(provider.source, address.resource);
    const decoded = current && schema && decodeObject(current, schema);
    return schema && decoded?.ok ? Showing.withSchemaMarks(decoded.value.value, schema.block) : undefined;
  }
}

function byAddress(changes: readonly Change[]): Map<string, Change> {
  const map = new Map<string, Change>();
  for (const change of changes) map.set(change.address.text, change);
  return map;
}
