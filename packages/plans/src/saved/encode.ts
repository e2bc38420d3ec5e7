import type { ProviderSource, ResourceName } from "@planwalk/addrs";
import { resourceSchemaToJson } from "@planwalk/schema/internal";
import { type State, sameInstance } from "@planwalk/states";
import type { Plan } from "../plan.ts";
import { seal } from "./envelope.ts";
import { takeImpliedObjects } from "./implied-objects.ts";
import { type PlanRecord, plainFacts, type SavedPlan, type SchemaRecord, schemaKey } from "./records.ts";
import { runToRecord } from "./run.ts";
import { RecordWriter } from "./writer.ts";

/** A resource block, which may have no instance in the plan. */
interface Declared {
  readonly providerSource: ProviderSource;
  readonly name: ResourceName;
}

/** With these a saved plan can be shown without starting, or even having, its providers. */
function usedSchemas(plan: Plan, declared: readonly Declared[]): SchemaRecord[] {
  const deferred = plan.deferred.map(({ change }) => change);
  const records = new Map<string, SchemaRecord>();
  function note(provider: ProviderSource, resource: ResourceName): void {
    const { mode, type } = resource;
    const key = schemaKey(provider.text, mode, type);
    const schema = records.has(key) ? undefined : plan.schemas(provider, resource);
    if (schema) records.set(key, { provider: provider.text, mode, type, schema: resourceSchemaToJson(schema) });
  }
  for (const { address, provider } of [...plan.changes, ...plan.drift, ...deferred, ...plan.priorState.instances()])
    note(provider.source, address.resource);
  for (const { providerSource, name } of declared) note(providerSource, name);
  return [...records.values()];
}

function withoutCommonInstances(state: State, other: State): State {
  const rest = state.clone();
  for (const instance of state.instances()) {
    const { address } = instance;
    const sharesProvider = state.providerOf(address)?.text === other.providerOf(address)?.text;
    if (sharesProvider && sameInstance(instance, other.instance(address))) rest.removeInstance(address);
  }
  return rest;
}

/** The result holds sensitive values in the clear, as a state does. It keeps the schemas of `declared` too. */
export function encodeSavedPlan(saved: SavedPlan, declared: readonly Declared[] = []): Uint8Array {
  const { plan } = saved;
  const write = new RecordWriter();
  const changes = write.changes(plan.changes);
  const spelledOut = plan.priorState.clone();
  const impliedObjects = takeImpliedObjects(spelledOut, plan, write);
  const record: PlanRecord = {
    lineage: saved.lineage,
    serial: saved.serial,
    workspace: saved.workspace,
    dialect: saved.dialect,
    stateAddresses: saved.stateAddresses,
    providerVersions: saved.providerVersions,
    modules: saved.modules.map(({ path, dir, files }) => ({ path, dir, files: files.map((file) => write.file(file)) })),
    ...plainFacts(plan),
    timestamp: plan.timestamp.getTime(),
    changes,
    drift: plan.drift.map((change) => write.change(change)),
    deferred: plan.deferred.map(({ reason, change, causes, atStake }) => ({
      reason,
      change: write.change(change),
      atStake: atStake?.map(({ text }) => text),
      causes: write.causes(causes),
    })),
    deferredModules: plan.deferredModules.map(({ address, causes }) => ({
      address: address.text,
      causes: write.causes(causes),
    })),
    outputs: plan.outputs.map((output) => ({
      ...output,
      before: write.value(output.before),
      after: write.value(output.after),
    })),
    relevantAttributes: plan.relevantAttributes.map(({ resource, path }) => ({ resource, path: write.path(path) })),
    variables: [...plan.variables].map(([name, value]) => [name, write.value(value)]),
    targets: plan.targets.map(({ text }) => text),
    excludes: plan.targets[0]?.isExcluded,
    replace: plan.replace.map(({ text }) => text),
    owedReplacements: plan.owedReplacements.map(({ text }) => text),
    invocations: plan.invocations?.map(({ address, provider, config, trigger, isDeferred }) => ({
      ...{ address: address.text, provider: provider.text, config: write.value(config), isDeferred },
      trigger: trigger && { ...trigger, resource: trigger.resource.text },
    })),
    openings: plan.openings?.map(({ address, provider }) => ({ address: address.text, provider: provider.text })),
    run: plan.run && runToRecord(plan.run, write),
    retiredProviders: plan.retiredProviders,
    fileDigests: [...plan.fileDigests],
    previousRunState: write.state(withoutCommonInstances(plan.previousRunState, plan.priorState)),
    newInPriorState: [...plan.priorState.instances()]
      .filter(({ address }) => !plan.previousRunState.instance(address))
      .map(({ address }) => address.text),
    priorState: write.state(spelledOut),
    impliedObjects,
    schemas: usedSchemas(plan, declared),
    tables: write.tables(),
  };
  return seal([new TextEncoder().encode(`${JSON.stringify(record)}\n`), ...write.chunks]);
}
