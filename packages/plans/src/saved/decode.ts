import { parseModuleAddress, parseTarget } from "@planwalk/addrs";
import { parseActionAddress, parseProviderAddress } from "@planwalk/addrs/internal";
import { type Outcome, ok } from "@planwalk/diagnostics";
import { resourceSchemaFromJson } from "@planwalk/schema/internal";
import type { SchemaLookup } from "@planwalk/states";
import type { Plan } from "../plan.ts";
import { damaged, type Unsealed, unseal } from "./envelope.ts";
import { restoreImpliedObjects } from "./implied-objects.ts";
import { addressFrom, RecordReader, unwrap } from "./reader.ts";
import { type PlanRecord, plainFacts, type SavedPlan, type SchemaRecord, schemaKey } from "./records.ts";
import { runFromRecord } from "./run.ts";
import { fromVersion2 } from "./version-2.ts";

const NEWLINE = 0x0a;

function readSchemas(records: readonly SchemaRecord[]): SchemaLookup {
  const schemas = new Map(
    records.map((each) => [
      schemaKey(each.provider, each.mode, each.type),
      unwrap(resourceSchemaFromJson(each.schema)),
    ]),
  );
  return (provider, { mode, type }) => schemas.get(schemaKey(provider.text, mode, type));
}

function readStates(
  record: PlanRecord,
  read: RecordReader,
  plan: Pick<Plan, "changes" | "schemas">,
): Pick<Plan, "previousRunState" | "priorState"> {
  const priorState = read.state(record.priorState);
  restoreImpliedObjects(priorState, plan, record.impliedObjects, read);
  const previousRunState = read.state(record.previousRunState);
  const isNew = new Set(record.newInPriorState);
  for (const instance of priorState.instances()) {
    const { address } = instance;
    if (!isNew.has(address.text) && !previousRunState.instance(address)) previousRunState.setInstance(instance);
  }
  return { previousRunState, priorState };
}

function readPlan(record: PlanRecord, read: RecordReader): Plan {
  const changes = read.changes(record.changes);
  const schemas = readSchemas(record.schemas);
  return {
    ...plainFacts(record),
    timestamp: new Date(record.timestamp),
    changes,
    drift: record.drift.map((change) => read.change(change)),
    deferred: record.deferred.map(({ reason, change, causes, atStake }) => ({
      reason,
      change: read.change(change),
      atStake: atStake?.map(addressFrom),
      causes: read.causes(causes),
    })),
    deferredModules: record.deferredModules.map(({ address, causes }) => ({
      address: unwrap(parseModuleAddress(address)),
      causes: read.causes(causes),
    })),
    outputs: record.outputs.map((output) => ({
      ...output,
      before: read.value(output.before),
      after: read.value(output.after),
    })),
    relevantAttributes: record.relevantAttributes.map(({ resource, path }) => ({ resource, path: read.path(path) })),
    variables: new Map(record.variables.map(([name, value]) => [name, read.value(value)])),
    targets: record.targets.map((text) => ({
      ...unwrap(parseTarget(text)),
      ...(record.excludes && { isExcluded: true }),
    })),
    replace: record.replace.map(addressFrom),
    owedReplacements: record.owedReplacements.map(addressFrom),
    invocations: record.invocations?.map(({ address, provider, config, trigger, isDeferred }) => ({
      address: unwrap(parseActionAddress(address)),
      provider: unwrap(parseProviderAddress(provider)),
      config: read.value(config),
      trigger: trigger && { ...trigger, resource: addressFrom(trigger.resource) },
      isDeferred,
    })),
    openings: record.openings?.map(({ address, provider }) => ({
      address: addressFrom(address),
      provider: unwrap(parseProviderAddress(provider)),
    })),
    run: record.run && runFromRecord(record.run, new Date(record.timestamp), read),
    retiredProviders: record.retiredProviders,
    fileDigests: new Map(record.fileDigests),
    ...readStates(record, read, { changes, schemas }),
    schemas,
  };
}

function readPayload({ version, payload }: Unsealed): SavedPlan {
  const lineEnd = payload.indexOf(NEWLINE);
  const record: PlanRecord = JSON.parse(new TextDecoder().decode(payload.subarray(0, lineEnd)));
  const read = new RecordReader(record.tables, payload.subarray(lineEnd + 1));
  const plan = readPlan(record, read);
  return {
    plan: version === 2 ? fromVersion2(plan) : plan,
    modules: record.modules.map(({ path, dir, files }) => ({ path, dir, files: files.map((file) => read.file(file)) })),
    lineage: record.lineage,
    serial: record.serial,
    workspace: record.workspace,
    dialect: record.dialect,
    stateAddresses: record.stateAddresses,
    providerVersions: record.providerVersions,
  };
}

/** Reads what `encodeSavedPlan` wrote. A damaged file is an error. */
export function decodeSavedPlan(bytes: Uint8Array, fileName: string): Outcome<SavedPlan> {
  const payload = unseal(bytes, fileName);
  if (!payload.ok) return payload;
  try {
    return ok(readPayload(payload.value));
  } catch {
    // The checksum vouches for the shapes, so they are not checked one by one. Whoever edits a plan can renew it, though.
    return damaged(fileName);
  }
}
