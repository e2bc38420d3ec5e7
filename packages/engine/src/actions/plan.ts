import {
  configAddress,
  type InstanceKey,
  instanceAddress,
  parseActionAddress,
  parseStoredAddress,
} from "@planwalk/addrs/internal";
import type { Resource } from "@planwalk/configs/internal";
import { joinWaits, type Run, type Wait } from "@planwalk/deferring/internal";
import { error, FAILED, type OrFailed, type Range } from "@planwalk/diagnostics/internal";
import {
  type ActionBlock,
  awaitUnevaluated,
  type ModuleInstance,
  memoised,
  triggeredBy,
  triggerSources,
  type Vertex,
  type Waiting,
} from "@planwalk/eval/internal";
import type { Change, Firing, Invocation } from "@planwalk/plans/internal";
import { sensitivePaths, withoutWriteOnly } from "@planwalk/schema/internal";
import { markPaths } from "@planwalk/values/internal";
import { groupedBy } from "../basics/multimap.ts";
import type { ProviderReadiness } from "../deferral/unready-provider.ts";
import type { ExpandedBlock } from "../walk/instance.ts";
import type { Walk } from "../walk/walk.ts";
import { actionAt, argumentsOf, askAbout, type ExpandedAction, expandAction } from "./arguments.ts";
import { eventsOf, mentionsFired } from "./triggers.ts";

/** Finds the actions that a plan's changes fire. */
export class ActionPlanning {
  readonly #walk: Walk;
  readonly #readiness: ProviderReadiness;
  readonly #triggering: ExpandedBlock[] = [];
  readonly #expand = memoised((module: ModuleInstance) =>
    memoised((block: ActionBlock) => expandAction(module, block)),
  );

  constructor(walk: Walk, readiness: ProviderReadiness) {
    this.#walk = walk;
    this.#readiness = readiness;
  }

  /** Rule: a resource waits for all that decides its triggers, and for all that its `before` actions need. */
  async waitOf(expanded: ExpandedBlock): Promise<OrFailed<Waiting>> {
    const { module, block } = expanded;
    this.#triggering.push(expanded);
    const before = triggeredBy(block, "before").flatMap(({ name }) => this.#blockOf(module, name) ?? []);
    const sources = [...triggerSources(block.resource), ...before.flatMap(({ sources }) => sources)];
    const read = await awaitUnevaluated({ ...module.site, owner: block.resource }, sources);
    const waits = [read ? read.wait : undefined];
    for (const { provider: address } of before) {
      const provider = await this.#walk.provider(address);
      if (!provider) return FAILED;
      waits.push(this.#readiness(provider).deferral?.wait);
    }
    return read && { wait: joinWaits(waits) };
  }

  /** Those that earlier rounds have left, and those of each change that is not deferred. */
  async plan(changes: Iterable<Change>, { owedActions = [] }: Run): Promise<Invocation[]> {
    const byResource = groupedBy(this.#triggering.length > 0 ? changes : [], ({ address }) => address.resourceText);
    const fired = this.#triggering.flatMap((expanded) => {
      const { resourceText } = instanceAddress(expanded.module.address, expanded.block.resource.name);
      return (byResource.get(resourceText) ?? []).map((change) => this.#firedBy(expanded, change));
    });
    const owed = owedActions.map(async ({ action, resource, ...place }) => {
      const [address, fired] = [parseActionAddress(action), parseStoredAddress(resource)];
      const found = address.ok && (await actionAt(this.#walk, address.value));
      const planned =
        found && fired.ok && (await this.#planOne(found, address.value.key, { ...place, resource: fired.value }));
      return planned ? [planned] : [];
    });
    return (await Promise.all([...owed, ...fired])).flat();
  }

  /** A mistake in an action is an error of the plan, also while nothing fires it. */
  async check(scope: Iterable<Vertex>): Promise<void> {
    for (const block of Array.from(scope).flatMap((vertex) => (vertex.kind === "action" ? vertex.block : []))) {
      for (const module of await this.#walk.root.descendants(block.module)) {
        const found = await this.#expand(module)(block);
        if (found) await Promise.all(found.keys.map((key) => argumentsOf(found, key)));
      }
    }
  }

  /** For `-invoke`. An address without a key means every instance. */
  async invoked(text: string): Promise<Invocation[]> {
    const { reporter } = this.#walk;
    const address = reporter.take(parseActionAddress(text));
    const found = address && (await actionAt(this.#walk, address));
    if (found === undefined) reporter.fail(error("Undeclared action", `The configuration has no ${text}.`));
    if (!address || !found) return [];
    const keys: readonly InstanceKey[] = address.key === undefined ? found.keys : [address.key];
    const planned = (await Promise.all(keys.map((key) => this.#planOne(found, key)))).filter((one) => one !== FAILED);
    const detail = `${text} needs values that the state does not hold. Apply first.`;
    if (
      found.expansion.kind === "unknown" ||
      planned.some(({ isDeferred, config }) => isDeferred || !config.isWhollyKnown)
    )
      reporter.fail(error("The action cannot be invoked yet", detail, found.block.action.range));
    return planned;
  }

  #blockOf(module: ModuleInstance, name: Resource["name"]): ActionBlock | undefined {
    return this.#walk.program.actions.get(configAddress(module.address.path, name).text);
  }

  async #firedBy({ module, block, siteOf }: ExpandedBlock, { address, action }: Change): Promise<Invocation[]> {
    const invocations: Invocation[] = [];
    for (const event of eventsOf(action)) {
      // The resource is planned by now, so its triggers may read it.
      const site = { ...siteOf(address.key, address.text), owner: undefined };
      for (const mention of (await mentionsFired(site, block.resource.actionTriggers ?? [], {
        resource: address,
        event,
      })) || []) {
        const declared = this.#blockOf(module, mention.action.name);
        const found = declared && (await this.#expand(module)(declared));
        const planned = found && (await this.#planOne(found, mention.key, mention.trigger, mention.action.range));
        if (planned) invocations.push(planned);
      }
    }
    return invocations;
  }

  async #planOne(
    found: ExpandedAction,
    key: InstanceKey,
    trigger?: Firing,
    mention?: Range,
  ): Promise<OrFailed<Invocation>> {
    const { reporter, slots } = this.#walk;
    const { block } = found;
    const [given, provider] = await Promise.all([
      argumentsOf(found, key, mention),
      this.#walk.provider(block.provider),
    ]);
    if (!given || !provider || !block.schema) return FAILED;
    const { address, value } = given;
    const { unready, deferral } = this.#readiness(provider);
    const wait: Wait | undefined = joinWaits([given.wait, deferral?.wait]);
    for (const step of unready || wait ? [] : (["validate", "plan"] as const)) {
      const said = await slots.run(() =>
        askAbout(provider.provider, block, { step, address: address.text, config: value }),
      );
      if (!reporter.report(said)) return FAILED;
    }
    const config = markPaths(withoutWriteOnly(block.schema, value), sensitivePaths(block.schema, value), "sensitive");
    return { address, provider: block.provider, config, trigger, isDeferred: wait && true };
  }
}

/** Rule: an action goes with its trigger if that is held back. One that must wait takes the rest of its list along. */
export function afterHoldingBack(
  invocations: readonly Invocation[],
  held: { readonly changes: ReadonlyMap<Change, unknown>; readonly vertices: ReadonlySet<Vertex> },
): Invocation[] {
  const heldTriggers = new Set(
    Array.from(held.changes.keys(), ({ address, action }) => eventsOf(action).length > 0 && address.text),
  );
  const heldActions = new Set(Array.from(held.vertices, ({ name }) => name));
  const waiting = new Set<string | undefined>();
  return invocations.flatMap((one) => {
    const resource = one.trigger?.resource.text;
    if (resource !== undefined && heldTriggers.has(resource)) return [];
    if (one.isDeferred || heldActions.has(one.address.configText)) waiting.add(resource);
    return waiting.has(resource) ? { ...one, isDeferred: true } : one;
  });
}
