// Reduces plan JSON, state files and diagnostics to the facts that a case compares.

const isObject = (value) => value !== null && typeof value === "object";
const isEmpty = (value) =>
  value === undefined || value === null || (isObject(value) && Object.keys(value).length === 0);
const compact = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)));
const sorted = (entries) => Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
const mapValues = (object, f) => sorted(Object.entries(object ?? {}).map(([key, value]) => [key, f(value)]));
const withoutNulls = (object) =>
  object && Object.fromEntries(Object.entries(object).filter(([, value]) => value !== null));

/** Keys objects by address. Deposed keys are random, so deposed objects are numbered instead. */
function byAddress(items, addressOf, summarize) {
  const result = new Map();
  for (const item of items ?? []) {
    let key = addressOf(item) + (item.deposed ? " (deposed)" : "");
    while (result.has(key)) key += "'";
    result.set(key, summarize(item));
  }
  return sorted([...result]);
}

function truePaths(mask, path = "") {
  if (mask === true) return [path || "."];
  return isObject(mask)
    ? Object.entries(mask)
        .flatMap(([key, inner]) => truePaths(inner, `${path}.${key}`))
        .sort()
    : [];
}

function summarizeChange({ change, action_reason, previous_address }) {
  const unchanged = change.actions.join() === "no-op";
  return compact({
    actions: change.actions.join(),
    reason: action_reason,
    previous_address,
    importing: change.importing,
    before: unchanged ? undefined : withoutNulls(change.before),
    after: unchanged ? undefined : withoutNulls(change.after),
    unknown: truePaths(change.after_unknown),
    sensitive: truePaths(change.after_sensitive),
    replace_paths: change.replace_paths?.map((path) => path.join(".")).sort(),
  });
}

export function summarizePlan(plan) {
  const address = (item) => item.address;
  return compact({
    complete: plan.complete,
    components: byAddress(plan.component_changes, address, ({ actions, complete }) => ({
      actions: actions.join(),
      complete,
    })),
    changes: byAddress(plan.resource_changes, address, summarizeChange),
    deferred: byAddress(
      plan.deferred_changes,
      (d) => d.resource_change.address,
      (d) => ({
        why: d.reason,
        ...summarizeChange(d.resource_change),
      }),
    ),
    drift: byAddress(plan.resource_drift, address, (d) => d.change.actions.join()),
    outputs: mapValues(plan.output_changes, (o) => ({
      actions: o.actions.join(),
      after: o.after ?? null,
      ...compact({ unknown: truePaths(o.after_unknown), sensitive: truePaths(o.after_sensitive) }),
    })),
    checks: byAddress(
      plan.checks,
      (c) => c.address.to_display,
      (c) => c.status,
    ),
  });
}

/** From a version 4 state file. */
export function summarizeStateFile(state) {
  const objects = (state.resources ?? []).flatMap((resource) =>
    resource.instances.map((instance) => ({ ...instance, resource })),
  );
  const address = ({ resource, index_key }) =>
    [resource.module, resource.mode === "data" && "data", resource.type, resource.name].filter(Boolean).join(".") +
    (index_key === undefined ? "" : `[${JSON.stringify(index_key)}]`);
  const pathText = (path) => path.map((step) => `.${step.value.value ?? step.value}`).join("");
  return compact({
    resources: byAddress(objects, address, (o) =>
      compact({
        provider: o.resource.provider,
        schema_version: o.schema_version || undefined,
        status: o.status,
        attributes: withoutNulls(o.attributes),
        sensitive: o.sensitive_attributes?.map(pathText).sort(),
        dependencies: o.dependencies,
        create_before_destroy: o.create_before_destroy,
      }),
    ),
    outputs: mapValues(state.outputs, (output) => output),
  });
}

/** From `show -json` without a plan file. */
export function summarizeShownState({ values }) {
  const resourcesIn = (module) => [...(module?.resources ?? []), ...(module?.child_modules ?? []).flatMap(resourcesIn)];
  return compact({
    resources: byAddress(
      resourcesIn(values?.root_module),
      (r) => r.address,
      (r) => withoutNulls(r.values),
    ),
    outputs: mapValues(values?.outputs, (output) => ({ value: output.value, sensitive: output.sensitive })),
  });
}

/** Where each error and warning points. One without a source counts only when no other has one. */
export function summarizeDiagnostics(diagnostics) {
  const place = ({ range }) =>
    range?.filename.match(/\.(tf|tofu|tfvars|json|hcl|tftpl)$/) ? `${range.filename}:${range.start.line}` : "no source";
  const places = (severity) => {
    const all = new Set(diagnostics.filter((d) => d.severity === severity).map(place));
    if (all.size > 1) all.delete("no source");
    return [...all].sort();
  };
  return compact({ errors: places("error"), warnings: places("warning") });
}

export function summarizeTests(events) {
  const ended = (type) => events.map((event) => event[type]).filter((item) => item?.status);
  const leftBehind = events.flatMap((event) => event.test_cleanup?.failed_resources ?? []);
  return compact({
    files: sorted(ended("test_file").map(({ path, status }) => [path, status])),
    runs: sorted(ended("test_run").map(({ path, run, status }) => [`${path} ${run}`, status])),
    left_behind: leftBehind.map(({ instance }) => instance).sort(),
    summary: ended("test_summary").at(-1),
  });
}
