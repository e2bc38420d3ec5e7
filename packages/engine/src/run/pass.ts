import type { ProviderAddress } from "@planwalk/addrs";
import type { Variable } from "@planwalk/configs";
import type { Diagnostic } from "@planwalk/diagnostics";
import {
  CheckResults,
  Functions,
  type GivenValue,
  ModuleInstance,
  type Phase,
  type StaticModule,
  type Surroundings,
  type Walk,
} from "@planwalk/eval";
import { createFunctions, type FunctionHost } from "@planwalk/functions";
import type { FunctionTable, Limits } from "@planwalk/hcl";
import { Expander } from "@planwalk/instances";
import { EphemeralResources } from "@planwalk/lifecycle";
import type { Vertex } from "../graph/vertex.ts";
import type { InputValues } from "../options.ts";
import { evaluateCheck } from "./checks.ts";
import { type ConfiguredProvider, configureProvider } from "./configure.ts";
import type { Run } from "./run.ts";

export interface PassOptions {
  readonly phase: Phase;
  /** Absent when validating, where every input is unknown. */
  readonly variables: InputValues | undefined;
  readonly planTimestamp?: Date;
  /** `plan` and `refresh` leave `timestamp()` and its kind unknown. A `destroy` is the planning of one. */
  readonly purpose: "plan" | "refresh" | "destroy" | "apply" | "console";
  /** In place of the host's, for functions that read files. */
  readonly files?: FunctionHost;
  readonly deferralAllowed?: boolean;
}

/** One walk over the configuration: its cells, and the providers and ephemeral objects that it has opened. */
export class Pass implements Walk {
  readonly run: Run;
  readonly phase: Phase;
  readonly root: ModuleInstance;
  readonly expander = new Expander();
  readonly checks = new CheckResults();
  readonly ephemerals: EphemeralResources;
  readonly surroundings: Surroundings;
  readonly limits: Limits | undefined;
  readonly deferralAllowed: boolean;
  readonly #options: PassOptions;
  readonly #functions: Functions;
  readonly #modules = new Map<StaticModule, Promise<readonly ModuleInstance[]>>();
  readonly #providers = new Map<string, Promise<ConfiguredProvider | undefined>>();

  constructor(run: Run, options: PassOptions) {
    const { functionHost, workspaceName = "default", clock, startDir } = run.options.host;
    this.run = run;
    this.limits = run.options.host.limits;
    this.phase = options.phase;
    this.deferralAllowed = options.deferralAllowed ?? false;
    this.ephemerals = new EphemeralResources(clock);
    this.surroundings = {
      cwd: startDir ?? functionHost.workingDirectory,
      workspace: workspaceName,
      applying: options.purpose === "apply",
    };
    this.#options = options;
    this.#functions = this.#functionsOver(options.files ?? functionHost);
    this.root = new ModuleInstance(this, run.program.root, options.variables ? "instance" : "template");
  }

  given(variable: Variable): GivenValue | undefined {
    return this.#options.variables?.get(variable.name);
  }

  functionsIn(module: StaticModule): FunctionTable {
    return this.#functions.in(module);
  }

  /** Credentials may be read from a file that is renewed between plan and apply. */
  functionsForProviderIn(module: StaticModule): FunctionTable {
    return this.#functionsOver(this.run.options.host.functionHost).in(module);
  }

  report(diagnostic: Diagnostic): void {
    this.run.report([diagnostic]);
  }

  halt(why: Diagnostic): void {
    this.run.halt(why);
  }

  instancesOf(module: StaticModule): Promise<readonly ModuleInstance[]> {
    const instances = this.#modules.get(module) ?? this.root.descendants(module);
    this.#modules.set(module, instances);
    return instances;
  }

  /** Configured on first use. There is none after an error, which is reported once. */
  provider(address: ProviderAddress): Promise<ConfiguredProvider | undefined> {
    const configured = this.#providers.get(address.text) ?? configureProvider(this, address);
    this.#providers.set(address.text, configured);
    return configured;
  }

  /** Whether nothing after this pass could make more of a provider's configuration known. */
  isLastChance({ unknowns, isGiven }: ConfiguredProvider): boolean {
    const { purpose } = this.#options;
    if (purpose === "apply") return true;
    return (
      this.deferralAllowed && !isGiven && (purpose === "destroy" || (purpose === "refresh" && unknowns.length > 0))
    );
  }

  /** Evaluates a declaration in every instance of its module, and tells whether all went well. */
  async force(vertex: Vertex, only: (module: ModuleInstance) => boolean = () => true): Promise<boolean> {
    const modules = (await this.instancesOf(vertex.module)).filter(only);
    const results = await Promise.all(modules.map((module) => forceIn(module, vertex)));
    return !results.includes(undefined);
  }

  /** Runs the walk, and closes what it opened even if it throws. */
  async around<T>(walk: () => Promise<T>): Promise<T> {
    try {
      return await walk();
    } finally {
      this.run.report(await this.ephemerals.closeAll());
    }
  }

  #functionsOver(host: FunctionHost): Functions {
    const { purpose, planTimestamp } = this.#options;
    const builtins = createFunctions({
      host,
      impure: purpose === "plan" || purpose === "refresh" ? "unknown" : "run",
      planTimestamp,
      limits: this.limits,
      console: purpose === "console",
    });
    return new Functions(builtins, this.run.providers.callFunction);
  }
}

function forceIn(module: ModuleInstance, vertex: Vertex): Promise<unknown> | true {
  switch (vertex.kind) {
    case "value":
      return module.named(vertex.named).promise;
    case "resource":
      return module.named(vertex.block.named).promise;
    case "output":
      return module.output(vertex.output).promise;
    case "check":
      return evaluateCheck(module, vertex.check);
    case "expansion":
    case "module":
    case "provider":
      return true;
  }
}
