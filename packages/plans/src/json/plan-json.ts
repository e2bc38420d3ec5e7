import type { Cause } from "@planwalk/deferring";
import { type Outcome, ok, positionAt } from "@planwalk/diagnostics/internal";
import type { ResourceSchema } from "@planwalk/schema";
import { Showing, stateToJson } from "@planwalk/states";
import { compareStrings, formatPath, type Json, type JsonObject, sortedByKey } from "@planwalk/values/internal";
import type { Change } from "../change.ts";
import { emptyDeferredModules, type Plan, reportedChanges, reportedDrift } from "../plan.ts";
import { changeToJson, invocationToJson, openingToJson, outputChangeToJson, pathToJson } from "./changes.ts";
import { plannedValues } from "./planned-values.ts";

const FORMAT_VERSION = "1.2";

/** One entry for each unknown value that a root expression reads, or else one for what had to wait. */
function causesToJson(causes: readonly Cause[]): Json[] {
  return causes.flatMap(({ subject, range, unknowns, words }) => {
    const place = range && {
      range: { filename: range.file.name, start: { line: positionAt(range.file, range.start).line } },
    };
    return (unknowns.length > 0 ? unknowns : [subject]).map((address) => ({
      address,
      ...place,
      ...(words && { message: words }),
    }));
  });
}

function relevantAttributesToJson(plan: Plan): Json[] {
  const byText = new Map(plan.relevantAttributes.map((each) => [each.resource + formatPath(each.path), each]));
  return [...sortedByKey(byText)].map(([, { resource, path }]) => ({ resource, attribute: pathToJson(path) }));
}

function variablesToJson(plan: Plan): JsonObject {
  const sorted = [...sortedByKey(plan.variables)];
  return Object.fromEntries(sorted.map(([name, value]) => [name, { value: Showing.knownPart(value) ?? null }]));
}

function findSchemas(plan: Plan, changes: readonly Change[]): Outcome<(change: Change) => ResourceSchema> {
  for (const change of changes) {
    const found = Showing.schemaOf(change, plan.schemas);
    if (!found.ok) return found;
  }
  return ok((change) => plan.schemas(change.provider.source, change.address.resource) as ResourceSchema);
}

/** To Terraform, a refresh-only plan that has read a data source always has something to store. */
function storesData({ mode, errored, priorState }: Plan): boolean {
  if (mode !== "refresh-only" || errored) return false;
  return [...priorState.instances()].some(({ address }) => address.resource.mode === "data");
}

function withoutEmpty(sections: Record<string, readonly Json[] | JsonObject>): JsonObject {
  const isEmpty = (section: object) => (Array.isArray(section) ? section : Object.keys(section)).length === 0;
  return Object.fromEntries(Object.entries(sections).filter(([, section]) => !isEmpty(section)));
}

/**
 * The document of `terraform show -json PLAN`, but for `configuration`, and with the causes of deferrals added.
 * Like Terraform's, it holds sensitive values in the clear, beside masks that say where they are.
 */
export function planToJson(plan: Plan): Outcome<JsonObject> {
  const changes = reportedChanges(plan);
  const drift = reportedDrift(plan);
  const schemas = findSchemas(plan, [...changes, ...drift, ...plan.deferred.map(({ change }) => change)]);
  if (!schemas.ok) return schemas;
  const shown = stateToJson(plan.priorState, plan.schemas);
  if (!shown.ok) return shown;
  // The plan's own results supersede those of the previous run.
  const { checks: _, ...priorState } = shown.value;

  const toJson = (change: Change) => changeToJson(change, schemas.value(change));
  // Terraform makes the moves while it refreshes, before it plans a destroy.
  const plannedToJson = (change: Change) =>
    toJson(
      plan.mode === "destroy" && plan.run?.refresh !== false ? { ...change, previousAddress: change.address } : change,
    );
  const { invocations = [], openings = [] } = plan;
  const outputs = plan.outputs.toSorted((a, b) => compareStrings(a.name, b.name));
  return ok({
    format_version: FORMAT_VERSION,
    terraform_version: Showing.JSON_TERRAFORM_VERSION,
    ...withoutEmpty({
      variables: variablesToJson(plan),
      planned_values: plannedValues(changes, outputs, schemas.value),
      resource_drift: drift.map(toJson),
      resource_changes: [...openings.map(openingToJson), ...changes.map(plannedToJson)],
      deferred_changes: plan.deferred.map(({ reason, change, causes, atStake = [] }) => ({
        reason,
        resource_change: toJson(change),
        causes: causesToJson(causes),
        ...withoutEmpty({ at_stake: atStake.map(({ text }) => text) }),
      })),
      deferred_modules: emptyDeferredModules(plan).map(({ address, causes }) => ({
        address: address.text,
        causes: causesToJson(causes),
      })),
      action_invocations: invocations.filter(({ isDeferred }) => !isDeferred).map(invocationToJson),
      deferred_action_invocations: invocations
        .filter(({ isDeferred }) => isDeferred)
        .map((one) => ({ reason: "deferred_prereq", action_invocation: invocationToJson(one) })),
      output_changes: Object.fromEntries(outputs.map((output) => [output.name, outputChangeToJson(output)])),
      prior_state: plan.priorState.isEmpty ? {} : priorState,
      relevant_attributes: relevantAttributesToJson(plan),
      checks: Showing.checksToJson(plan.checks),
    }),
    timestamp: plan.timestamp.toISOString().replace(/\.\d+Z$/, "Z"),
    applyable: plan.applyable || storesData(plan),
    complete: plan.complete,
    errored: plan.errored,
  });
}
