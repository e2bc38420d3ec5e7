import { parseInstanceAddress, parseTarget } from "@planwalk/addrs";
import { loadConfig, memorySource } from "@planwalk/configs";
import { NEW_RUN } from "@planwalk/deferring";
import { formatPlace, hasErrors, ok } from "@planwalk/diagnostics";
import { decodeSavedPlan, encodeSavedPlan } from "@planwalk/plans";
import { builtinProvider } from "@planwalk/providers";
import { State } from "@planwalk/states";
import { fromPlain } from "@planwalk/values";
import { apply, converge, plan, validate } from "../index.ts";

/** A configuration and a state in memory. `providers` and `provisioners` are by type, beside the built-in provider. */
export function project(files, { providers = {}, provisioners = {}, ...shared } = {}) {
  let ids = 0;
  let sources = {};
  const builtin = builtinProvider({ randomId: () => `id-${++ids}`, readRemoteState: async () => ok(undefined) });
  const now = () => new Date("2030-01-01T00:00:00Z");
  const host = {
    providers: ({ type }) => (type === "terraform" ? builtin : providers[type]),
    provisioners: (type) => provisioners[type],
    clock: { now, after: () => () => {} },
    functionHost: {
      readFile: (path) => (path in sources ? new TextEncoder().encode(sources[path]) : undefined),
      fileKind: (path) => (path in sources ? "file" : undefined),
      listDirectory: () => [],
      workingDirectory: "/project",
      homeDirectory: undefined,
      now,
      randomBytes: (count) => new Uint8Array(count).fill(++ids),
    },
  };
  const optionsOf = ({ variables = {}, targets = [], replace = [], ...rest } = {}) => ({
    config: self.config,
    host,
    onEvent: (event) => self.events.push(event),
    variables: new Map(Object.entries(variables).map(([name, value]) => [name, { value: fromPlain(value) }])),
    targets: targets.map((text) => parseTarget(text).value),
    replace: replace.map((address) => (address.text ? address : parseInstanceAddress(address).value)),
    ...shared,
    ...rest,
  });

  const self = {
    state: new State(),
    config: undefined,
    events: [],
    /** Text is `main.tf`. */
    use(next) {
      sources = typeof next === "string" ? { "main.tf": next } : next;
      const { config, diagnostics } = loadConfig(memorySource(sources));
      if (hasErrors(diagnostics)) throw new Error(problems(diagnostics).join("\n"));
      self.config = config;
      return self;
    },
    host,
    options: optionsOf,
    validate: () => validate(optionsOf()),
    plan: (options) => plan({ ...optionsOf(options), state: self.state }),
    async applyPlan(approved, options) {
      const applied = await apply({ ...optionsOf(options), plan: approved });
      self.state = applied.state;
      return applied;
    },
    /** One round. */
    async apply(options) {
      const planned = await self.plan(options);
      if (hasErrors(planned.diagnostics)) return planned;
      const { diagnostics } = await self.applyPlan(planned.plan, options);
      return { plan: planned.plan, diagnostics: [...planned.diagnostics, ...diagnostics] };
    },
    /** With `saved`, each round goes through a saved plan. */
    async converge(options = {}) {
      const plans = [];
      const diagnostics = [];
      const noted = (result) => {
        diagnostics.push(...result.diagnostics);
        if (result.plan) plans.push(result.plan);
        return result;
      };
      const result = await converge({
        ...optionsOf(options),
        run: options.saved ? NEW_RUN : undefined,
        planRound: (run) => self.plan({ ...options, run }).then(noted),
        applyRound: (approved) =>
          self.applyPlan(options.saved ? savedAndLoaded(approved) : approved, options).then(noted),
      });
      return { ...result, plans, diagnostics: [...diagnostics, ...result.diagnostics] };
    },
    /** The attributes of each current object, by address. */
    stored: () =>
      Object.fromEntries(
        [...self.state.instances()].map(({ address, current }) => [address.text, current?.attributes]),
      ),
  };
  return self.use(files);
}

const keyOf = ({ address, deposedKey }) => address.text + (deposedKey ? " (deposed)" : "");

export const actions = (planned) => Object.fromEntries(planned.changes.map((change) => [keyOf(change), change.action]));

export const reasons = (planned) =>
  Object.fromEntries(planned.deferred.map(({ change, reason }) => [keyOf(change), reason]));

export function problems(diagnostics) {
  return diagnostics.map(
    ({ severity, summary, range }) => `${severity}${range ? ` ${formatPlace(range)}` : ""}: ${summary}`,
  );
}

/** The plan as another process would have it. */
export function savedAndLoaded(made) {
  const basis = { modules: [], lineage: "l", serial: 1, workspace: "default", providerVersions: {} };
  return decodeSavedPlan(encodeSavedPlan({ ...basis, plan: made }), "plan").value.plan;
}
