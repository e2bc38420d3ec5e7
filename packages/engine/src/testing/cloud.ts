import { ok } from "@planwalk/diagnostics";
import { defineProvider } from "@planwalk/providers";
import { fromPlain, mapParts, stringValue, toPlain } from "@planwalk/values/internal";
import { problems, project } from "./project.ts";

const text = { type: "string" };
const computed = { type: "string", computed: true };

export const failure = (summary, rest = {}) => ({ diagnostics: [{ severity: "error", summary, detail: "", ...rest }] });

/** Lets everything run that is not waiting for the test. */
export const idle = () => new Promise((resolve) => setImmediate(resolve));

export function nameIn({ config, planned, prior }) {
  const object = [planned, config, prior].find((value) => value?.entries?.has("name"));
  return object?.entries.get("name").value;
}

function definition(objects, log) {
  let ids = 0;
  const note = (verb, name, { endpoint }) => log.push(`${verb} ${name}${endpoint ? ` at ${endpoint}` : ""}`);
  const save = (verb, { name, id, size }, config) => {
    note(verb, name, config);
    objects.set(id, { name, size });
    return { id };
  };
  return {
    config: { endpoint: text, password: text },
    resources: {
      cloud_thing: {
        schema: {
          name: text,
          size: text,
          zone: { ...text, replace: true },
          secret: { ...text, writeOnly: true },
          id: computed,
        },
        create: (planned, { config }) => save("create", { ...planned, id: `${planned.name}-${++ids}` }, config),
        update: (planned, _prior, { config }) => save("update", planned, config),
        read: ({ id }) => objects.get(id) ?? null,
        import: (id) => ({ id }),
        delete({ id, name }, { config }) {
          note("delete", name, config);
          objects.delete(id);
        },
      },
    },
    dataSources: {
      cloud_lookup: {
        schema: { name: text, result: computed },
        read({ name }, { config }) {
          note("look up", name, config);
          return { result: `found ${name}` };
        },
      },
    },
    functions: { shout: { parameters: { words: "string" }, returns: "string", call: ({ words }) => `${words}!` } },
  };
}

function ephemeralCalls(log) {
  let opened = 0;
  return {
    validateConfig: async () => ({ diagnostics: [] }),
    async openEphemeral({ config }) {
      const name = nameIn({ config });
      log.push(`open ${name}`);
      const result = stringValue(`hush-${++opened}`);
      const value = mapParts(config, (part, key) => (key === "result" ? result : part));
      return { value, private: new TextEncoder().encode(name), diagnostics: [] };
    },
    async closeEphemeral(lease) {
      log.push(`close ${new TextDecoder().decode(lease.private)}`);
      return { diagnostics: [] };
    },
  };
}

/**
 * A provider of `cloud_thing`, the data source `cloud_lookup` and the ephemeral `cloud_token`, over objects in memory.
 * `on[method] = (request, answer) => reply` takes over a call. With `hasMeta` it accepts a `provider_meta`.
 */
function fakeCloud({ hasMeta }) {
  const cloud = { objects: new Map(), log: [], calls: [], on: {}, started: 0, closed: 0 };
  const inner = defineProvider(definition(cloud.objects, cloud.log));
  const extras = ephemeralCalls(cloud.log);
  const intercepted = (method, call) => (request) => {
    cloud.calls.push({ method, ...request });
    if (method === "close") cloud.closed++;
    const answer = () => call(request);
    return Promise.resolve(cloud.on[method] ? cloud.on[method](request, answer) : answer());
  };
  cloud.factory = {
    async schema() {
      const { value } = await inner.schema();
      const lookup = value.data.get("cloud_lookup");
      const providerMeta = hasMeta ? lookup.block : undefined;
      return ok({ ...value, providerMeta, ephemeral: new Map([["cloud_token", lookup]]) });
    },
    async start() {
      cloud.started++;
      const calls = Object.entries({ ...(await inner.start()).value, ...extras });
      return ok(Object.fromEntries(calls.map(([method, call]) => [method, intercepted(method, call)])));
    },
  };
  cloud.callsOf = (wanted) => cloud.calls.filter(({ method }) => method === wanted);
  cloud.forget = () => {
    cloud.log.length = 0;
    cloud.calls.length = 0;
  };
  return cloud;
}

/** Logs its `text`, and the user and host that it connects to. The text "fail" fails. */
async function echoProvisioner(log) {
  const block = (await defineProvider({ config: { text } }).schema()).value.provider;
  return {
    schema: block,
    validate: () => [],
    async run({ config, connection, onOutput }) {
      await idle();
      const said = toPlain(config).text;
      const { user, host } = toPlain(connection ?? fromPlain({}));
      log.push(`echo ${said}${host ? ` as ${user}@${host}` : ""}`);
      onOutput(said);
      return said === "fail" ? failure("Echo failed").diagnostics : [];
    },
  };
}

/** A project with the fake cloud and the `echo` provisioner. */
export async function cloudProject(files, { hasMeta = false, ...options } = {}) {
  const cloud = fakeCloud({ hasMeta });
  const provisioners = { echo: await echoProvisioner(cloud.log) };
  return Object.assign(project(files, { providers: { cloud: cloud.factory }, provisioners, ...options }), { cloud });
}

/** As `cloudProject`, once it has converged and its logs have been emptied. */
export async function appliedProject(files, options) {
  const applied = await cloudProject(files, options);
  const { status, diagnostics } = await applied.converge();
  if (status !== "complete") throw new Error(problems(diagnostics).join("\n"));
  applied.cloud.forget();
  applied.events.length = 0;
  return applied;
}

/** Plans, and insists that nothing is wrong. */
export async function cleanPlan(planner, options) {
  const { plan, diagnostics } = await planner.plan(options);
  if (errors(diagnostics).length > 0) throw new Error(errors(diagnostics).join("\n"));
  return plan;
}

/** For a plan in which a provider defers, which is an error in itself if nothing else is to be done. */
export async function deferringPlan(planner, options) {
  const { plan, diagnostics } = await planner.plan(options);
  const others = errors(diagnostics).filter((summary) => summary !== "A provider keeps deferring");
  if (others.length > 0) throw new Error(others.join("\n"));
  return plan;
}

export const errors = (diagnostics) =>
  diagnostics.flatMap(({ severity, summary }) => (severity === "error" ? [summary] : []));

/** A `cloud_thing` that is named for its block. */
export const thing = (name, ...lines) => block(`resource "cloud_thing" "${name}"`, ...named(name, lines));
export const lookup = (name, ...lines) => block(`data "cloud_lookup" "${name}"`, ...named(name, lines));
export const token = (name, ...lines) => block(`ephemeral "cloud_token" "${name}"`, ...named(name, lines));
export const block = (header, ...lines) => `${header} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
export const lifecycle = (...lines) => block("lifecycle", ...lines);
export const condition = (kind, test) => block(kind, `condition = ${test}`, 'error_message = "No."');

function named(name, lines) {
  return lines.some((line) => line.startsWith("name =")) ? lines : [...lines, `name = "${name}"`];
}

/** Its `output` holds "a" and "b", but is unknown in the round that creates or changes it. */
export const seed = (version = 1) =>
  block('resource "terraform_data" "seed"', `input = ${JSON.stringify(["a", ...Array(version).fill("b")])}`, "");
export const FOR_SEED = "for_each = toset(terraform_data.seed.output)";

/** Makes the provider defer one kind of call for the objects of those names. */
export function defers(cloud, method, names, reason = "absent_prereq") {
  cloud.on[method] = async (request, answer) => {
    const isDeferred = names.includes(request.id ?? nameIn(request));
    if (isDeferred && method === "openEphemeral") return { value: request.config, deferred: reason, diagnostics: [] };
    return { ...(await answer()), deferred: isDeferred ? reason : undefined };
  };
}
