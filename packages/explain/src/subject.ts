import type { InstanceAddress } from "@planwalk/addrs";
import type { Config } from "@planwalk/configs";
import { withStoredKeys } from "@planwalk/engine/internal";
import { moduleTracer } from "@planwalk/eval/internal";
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
  #now: Replay | undefined;
  #before: Replay | undefined;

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

  planned(address: InstanceAddress): Value | undefined {
    return this.changes.get(address.text)?.after ?? this.#stored(this.plan.priorState, address);
  }

  previous(address: InstanceAddress): Value | undefined {
    return this.#stored(this.plan.previousRunState, address);
  }

  #stored(state: State, address: InstanceAddress): Value | undefined {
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
