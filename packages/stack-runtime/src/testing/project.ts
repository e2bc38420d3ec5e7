import { NEW_RUN } from "@planwalk/deferring";
import { formatPlace, hasErrors, ok } from "@planwalk/diagnostics";
import { builtinProvider, defineProvider } from "@planwalk/providers";
import { fromPlain, toPlain } from "@planwalk/values";
import * as Stacks from "../internal.ts";

export const HEADER = `required_providers { cloud = { source = "hashicorp/cloud" } }
provider "cloud" "main" {}
`;

const MODULES = {
  "thing/main.tf": `
    variable "name" { type = string }
    variable "uses" { default = "" }
    resource "cloud_thing" "it" {
      name = var.name
      uses = var.uses
    }
    output "id" { value = cloud_thing.it.id }
    output "name" { value = var.name }`,
};

/** A block that gives the module "thing" its own name. `more` is further arguments. */
export function thing(name, { uses = '""', provider = "provider.cloud.main", more = "", label = `"${name}"` } = {}) {
  return `component "${name}" {
    source    = "./thing"
    inputs    = { name = ${label}, uses = ${uses} }
    providers = { cloud = ${provider} }
    ${more}
  }\n`;
}

export function removed(from, more = "", provider = "provider.cloud.main") {
  return `removed {
    from      = ${from}
    source    = "./thing"
    providers = { cloud = ${provider} }
    ${more}
  }\n`;
}

export function problems(diagnostics) {
  return diagnostics
    .filter(({ severity }) => severity === "error")
    .map(({ summary, range }) => (range ? `${formatPlace(range)} ${summary}` : summary));
}

/** `failing` has the calls that fail, such as "delete a". `gate` is awaited inside each call. */
function pretendCloud() {
  const cloud = { log: [], failing: new Set(), deferring: new Set(), gate: undefined, starts: 0, configured: [] };
  const act = async (verb, name, { config }) => {
    await cloud.gate?.(`${verb} ${name}`);
    if (cloud.failing.has(`${verb} ${name}`)) throw new Error("refused");
    cloud.log.push(`${verb} ${name}${config.region ? ` in ${config.region}` : ""}`);
  };
  const plain = defineProvider({
    config: { region: { type: "string" } },
    resources: {
      cloud_thing: {
        schema: { name: { type: "string" }, uses: { type: "string" }, id: { type: "string", computed: true } },
        create: ({ name }, context) => act("create", name, context).then(() => ({ id: `id-${name}` })),
        update: ({ name }, _, context) => act("update", name, context),
        delete: ({ name }, context) => act("delete", name, context),
      },
    },
  });
  const watched = (provider) => {
    const own = {
      configure(request) {
        cloud.configured.push(request.config);
        const diagnostics = [{ severity: "error", summary: "No credentials", detail: "" }];
        return cloud.failing.has("configure") ? Promise.resolve({ diagnostics }) : provider.configure(request);
      },
      async read(request) {
        const isDeferred = cloud.deferring.has(toPlain(request.prior).name);
        return { ...(await provider.read(request)), ...(isDeferred && { deferred: "absent_prereq" }) };
      },
    };
    return new Proxy(provider, { get: (target, name) => own[name] ?? target[name]?.bind(target) });
  };
  cloud.factory = {
    schema: () => plain.schema(),
    start: async () => {
      cloud.starts++;
      return ok(watched((await plain.start()).value));
    },
  };
  return cloud;
}

/** A stack and its state in memory. Every plan and state passes through its stored form. */
export function project(files, cloud = pretendCloud()) {
  const builtin = builtinProvider({ randomId: () => "id", readRemoteState: async () => ok(undefined) });
  const now = () => new Date("2030-01-01T00:00:00Z");
  let sources = {};
  const host = {
    providers: ({ type }) => ({ terraform: builtin, cloud: cloud.factory })[type],
    clock: { now, after: () => () => {} },
    functionHost: {
      readFile: (path) => new TextEncoder().encode(sources[path]),
      fileKind: () => "file",
      listDirectory: () => [],
      workingDirectory: "/project",
      now,
      randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    },
  };
  const load = () => Stacks.loadStack(Stacks.memoryStack(sources));
  const optionsOf = ({ variables = {}, ...rest } = {}) => {
    const loaded = load();
    if (!loaded.ok) throw new Error(problems(loaded.diagnostics).join("\n"));
    const values = new Map(Object.entries(variables).map(([name, value]) => [name, { value: fromPlain(value) }]));
    const onEvent = (event) => self.events.push(event);
    return { config: loaded.value, host, state: self.state, onEvent, variables: values, ...rest };
  };

  const self = {
    cloud,
    state: Stacks.emptyStackState(),
    events: [],
    /** Text is the root stack's file, after `HEADER`. */
    use(next) {
      sources = { ...MODULES, ...(typeof next === "string" ? { "main.tfcomponent.hcl": HEADER + next } : next) };
      cloud.log = [];
      return self;
    },
    async validate() {
      const loaded = load();
      return [...loaded.diagnostics, ...(loaded.ok ? await Stacks.validateStack(optionsOf()) : [])];
    },
    options: optionsOf,
    graph: () => Stacks.stackGraph(optionsOf()),
    plan: (options) => Stacks.planStack(optionsOf(options)),
    async applyPlan(made, options) {
      const basis = { modules: [], lineage: "l", serial: 1, workspace: "default", providerVersions: {} };
      const { plan } = Stacks.decodeStackPlan(Stacks.encodeStackPlan({ ...basis, plan: made }), "plan").value;
      const { state, ...rest } = await Stacks.applyStack({ ...optionsOf(options), plan });
      const text = Stacks.formatStackState({ ...basis, terraformVersion: "1.15.5", state });
      self.state = Stacks.parseStackState({ name: "state", text }).value.state;
      return rest;
    },
    /** One round. */
    async apply(options) {
      const { plan, diagnostics } = await self.plan(options);
      return {
        plan,
        diagnostics: hasErrors(diagnostics) ? diagnostics : (await self.applyPlan(plan, options)).diagnostics,
      };
    },
    /** Gives the number of rounds, and throws unless they end well. */
    async converge(options = {}) {
      const sound = (result) => {
        if (hasErrors(result.diagnostics)) throw new Error(problems(result.diagnostics).join("\n"));
        return result;
      };
      const ended = await Stacks.convergeStack({
        approve: options.approve,
        planRound: (run) => self.plan({ ...options, run }).then(sound),
        run: NEW_RUN,
        applyRound: (plan) => self.applyPlan(plan, options).then(sound),
      });
      return sound(ended).rounds;
    },
    stored: () => [...self.state.components.keys()].sort(),
    outputs: () => Object.fromEntries(Array.from(self.state.outputs, ([name, { value }]) => [name, toPlain(value)])),
  };
  return self.use(files);
}

/** By address: the action, and what the instance waits for or whether it is incomplete. */
export function outline({ components }) {
  const line = ({ action, heldBy, plan }) => action + (heldBy ? ` after ${heldBy}` : plan.complete ? "" : " in part");
  return Object.fromEntries(components.map((one) => [one.address.text, line(one)]));
}
