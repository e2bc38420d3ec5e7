// Scenario cases: a script followed by its files, in txtar form. See ../README.md for the steps.

import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { diagnosticsIn, eventsIn, initArgs, inScratchDir, isOpenTofu, parseJson, referenceFor, run } from "./cli.mjs";
import { differences, maskVarying } from "./compare.mjs";
import {
  summarizeDiagnostics,
  summarizePlan,
  summarizeShownState,
  summarizeStateFile,
  summarizeTests,
} from "./summarize.mjs";

const MAX_ROUNDS = 12;
const expectedFile = (file) => file.replace(/\.txtar$/, ".json");
const words = (line) => [...line.matchAll(/'([^']*)'|(\S+)/g)].map((match) => match[1] ?? match[2]);

async function parseScenario(file) {
  const [script, ...parts] = (await readFile(file, "utf8")).split(/^-- (.+) --\n/m);
  const files = parts.flatMap((part, i) => (i % 2 === 0 ? [[part, parts[i + 1]]] : []));
  const steps = script.split("\n").filter((line) => line.trim() && !line.startsWith("#"));
  const isStack = files.some(([name]) => /\.tfcomponent\.(hcl|json)$/.test(name));
  return {
    steps,
    files,
    isStack,
    isOpenTofu: isOpenTofu(file),
    usesStacksRuntime: isStack || /[/\\]deferral[/\\][^/\\]+$/.test(file),
  };
}

/** One scratch folder and the tool at work in it. Each method is a script step and returns what is compared. */
class Workspace {
  env = {};
  initializedBy = undefined;
  lastPlan = {};
  lastApplyLog = "";
  outputsAreSettled = true;
  messages = [];

  constructor(cwd, scenario) {
    this.cwd = cwd;
    this.scenario = scenario;
    if (scenario.isOpenTofu) this.env.PLANWALK_DIALECT = "opentofu";
  }

  #run(args) {
    return run(this.command, this.scenario.isStack ? ["stack", ...args] : args, this);
  }

  /** Runs `init` when the files or the tool changed. A configuration error may surface here or in the step. */
  async #exec(args) {
    if (this.initializedBy !== this.command) {
      const init = await this.#run([...initArgs, "-json"]);
      if (init.exit !== 0) return { ...init, inInit: true };
      this.initializedBy = this.command;
    }
    return this.#run(args);
  }

  #outcome(result, diagnostics = diagnosticsIn(result.stdout)) {
    this.messages.push(...diagnostics.map((d) => `${d.severity}: ${d.summary}: ${d.detail}`));
    if (result.exit !== 0 && result.stderr) this.messages.push(result.stderr);
    return { exit: result.exit, ...summarizeDiagnostics(diagnostics) };
  }

  async #state() {
    // The file may be encrypted.
    if (this.scenario.isOpenTofu)
      return summarizeStateFile(parseJson((await this.#exec(["state", "pull"])).stdout.trim() || "{}"));
    if (this.scenario.usesStacksRuntime)
      return summarizeShownState(parseJson((await this.#exec(["show", "-json"])).stdout));
    const file = join(this.cwd, "terraform.tfstate");
    return summarizeStateFile(parseJson((existsSync(file) && (await readFile(file, "utf8"))) || "{}"));
  }

  async use([version]) {
    for (const [name, text] of this.scenario.files) {
      const [, prefix, path] = name.match(/^(?:@([^/]+)\/)?(.+)$/);
      if (prefix !== version) continue;
      await mkdir(dirname(join(this.cwd, path)), { recursive: true });
      await writeFile(join(this.cwd, path), text);
    }
    this.initializedBy = undefined;
  }

  async rm(paths) {
    for (const path of paths) await rm(join(this.cwd, path), { recursive: true });
    this.initializedBy = undefined;
  }

  setenv([name, value]) {
    this.env[name] = value;
  }

  async cat([path]) {
    return { text: await readFile(join(this.cwd, path), "utf8").catch(() => null) };
  }

  async absent([text, path]) {
    return { absent: !(await readFile(join(this.cwd, path), "utf8")).includes(text) };
  }

  async validate(flags) {
    const result = await this.#exec(["validate", "-json", ...flags]);
    return this.#outcome(result, result.inInit ? undefined : JSON.parse(result.stdout).diagnostics);
  }

  async plan(flags) {
    const outcome = this.#outcome(await this.#exec(["plan", "-json", "-input=false", "-out=tfplan", ...flags]));
    this.lastPlan =
      outcome.exit === 0 ? summarizePlan(parseJson((await this.#exec(["show", "-json", "tfplan"])).stdout)) : {};
    // OpenTofu's JSON has no such field.
    if (this.scenario.isOpenTofu) delete this.lastPlan.complete;
    if (this.scenario.usesStacksRuntime) {
      // `terraform rpcapi` reports neither drift nor checks.
      delete this.lastPlan.drift;
      delete this.lastPlan.checks;
      if (!this.outputsAreSettled)
        for (const output of Object.values(this.lastPlan.outputs ?? {})) delete output.actions;
    }
    return { ...outcome, ...this.lastPlan };
  }

  async "apply-saved"(flags) {
    const result = await this.#exec(["apply", "-json", "-input=false", ...flags, "tfplan"]);
    // Status 2 says that deferred work remains. The recordings have no such status.
    if (result.exit === 2 && this.lastPlan?.complete === false) result.exit = 0;
    const state = await this.#state();
    this.lastApplyLog = result.stdout;
    // After a partial or failed round the Stacks runtime stores arbitrary outputs, such as [] for deferred instances.
    this.outputsAreSettled = !this.scenario.usesStacksRuntime || (this.lastPlan.complete && result.exit === 0);
    if (!this.outputsAreSettled) delete state.outputs;
    return { ...this.#outcome(result), state };
  }

  /** When the last apply started and completed work on each of these addresses. */
  order(addresses) {
    const events = eventsIn(this.lastApplyLog);
    const isWanted = ({ type, hook }) =>
      /^apply_(start|complete)$/.test(type) && addresses.includes(hook.resource.addr);
    return { events: events.filter(isWanted).map(({ type, hook }) => `${type} ${hook.resource.addr}`) };
  }

  async apply(flags) {
    const plan = await this.plan(flags);
    return plan.exit === 0 ? { plan, apply: await this["apply-saved"]([]) } : { plan };
  }

  async converge(flags) {
    for (let rounds = 1; rounds <= MAX_ROUNDS; rounds++) {
      const { plan, apply } = await this.apply(flags);
      if (apply?.exit !== 0) return { rounds, failed: apply ?? plan };
      if (plan.complete) return { rounds, state: apply.state };
    }
    return { failed: `not complete after ${MAX_ROUNDS} rounds` };
  }

  async test(flags) {
    const result = await this.#exec(["test", "-json", ...flags]);
    return { ...this.#outcome(result), ...summarizeTests(eventsIn(result.stdout)) };
  }

  async preview(flags) {
    return { exit: (await this.plan(flags)).exit };
  }

  "must-plan"(addresses) {
    return { missing: addresses.filter((address) => !this.lastPlan.changes?.[address]) };
  }

  "must-defer"(addresses) {
    return { missing: addresses.filter((address) => !this.lastPlan.deferred?.[address]) };
  }

  async cli(args) {
    return { exit: (await this.#exec(args)).exit, state: await this.#state() };
  }

  async "cli-text"(args) {
    const { exit, stdout } = await this.#exec(args);
    return { exit, stdout };
  }

  async "cli-json"(args) {
    const { exit, stdout } = await this.#exec(args);
    return { exit, stdout: exit === 0 ? parseJson(stdout) : null };
  }
}

/** Plays the script. With two commands, they take turns after each step that can write state. */
function play(scenario, commands) {
  return inScratchDir(async (cwd) => {
    const workspace = new Workspace(cwd, scenario);
    await workspace.use([undefined]);
    const results = {};
    let turn = 0;
    let planner;
    for (const [index, line] of scenario.steps.entries()) {
      const [step, ...args] = words(line);
      // Each tool has its own format for a saved plan, so the one that wrote it applies it.
      workspace.command = (step === "apply-saved" && planner) || commands[turn % commands.length];
      if (["plan", "apply"].includes(step)) planner = workspace.command;
      const result = await workspace[step](args);
      if (result) results[`${index + 1}. ${line}`] = result;
      if (["apply", "apply-saved", "cli"].includes(step)) turn++;
    }
    return { results, messages: workspace.messages };
  });
}

export async function checkScenario(file, { command, handover }) {
  const reference = referenceFor(file);
  const scenario = await parseScenario(file);
  if (handover && scenario.usesStacksRuntime) return [];
  const want = JSON.parse(await readFile(expectedFile(file), "utf8"));
  const problems = [];
  for (const commands of handover
    ? [
        [reference, command],
        [command, reference],
      ]
    : [[command]]) {
    const { results, messages } = await play(scenario, commands);
    // Converging in fewer rounds than the reference is a pass.
    for (const [step, result] of Object.entries(results)) {
      if (result.rounds < want[step]?.rounds) result.rounds = want[step].rounds;
    }
    const found = differences(want, results);
    if (found.length > 0)
      problems.push(...found.slice(0, 6), ...messages.slice(0, 3).map((m) => `(${m.slice(0, 300)})`));
  }
  return [{ problems }];
}

export async function recordScenario(file, { verbose }) {
  const scenario = await parseScenario(file);
  if (scenario.usesStacksRuntime)
    throw new Error("Terraform's command line neither defers nor runs stacks, so it cannot record this case");
  const commands = [referenceFor(file)];
  const first = await play(scenario, commands);
  await sleep(1000); // so that timestamps differ and get masked
  const expected = maskVarying(first.results, (await play(scenario, commands)).results);
  // These steps state what Planwalk must do beyond the reference, so its answer is not kept.
  for (const step of Object.keys(expected)) if (/^\d+\. must-/.test(step)) expected[step] = { missing: [] };
  for (const step of Object.keys(expected)) if (/^\d+\. preview/.test(step)) expected[step] = { exit: 0 };
  await writeFile(expectedFile(file), `${formatJson(expected)}\n`);
  if (verbose)
    for (const message of first.messages) console.log(`${file}: ${message.replace(/\s+/g, " ").slice(0, 200)}`);
  return [{ problems: [] }];
}

/** Indented JSON that keeps short values on one line. */
function formatJson(value, indent = "") {
  const flat = JSON.stringify(value);
  if (flat.length <= 140 || typeof value !== "object" || Array.isArray(value)) return flat;
  const lines = Object.entries(value).map(
    ([key, inner]) => `${indent} ${JSON.stringify(key)}: ${formatJson(inner, `${indent} `)}`,
  );
  return `{\n${lines.join(",\n")}\n${indent}}`;
}
