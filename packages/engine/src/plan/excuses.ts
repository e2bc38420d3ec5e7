import { type InstanceAddress, type ModuleAddress, ROOT_MODULE } from "@planwalk/addrs";
import { type Deferral, joinWaits } from "@planwalk/deferring/internal";
import type { Diagnostic } from "@planwalk/diagnostics";
import type { Subject } from "@planwalk/lifecycle";
import { curableFailure } from "../deferral/curable-failures.ts";
import type { ProviderReadiness } from "../deferral/unready-provider.ts";
import type { Program } from "../program/program.ts";
import type { ConfiguredProvider, ExcuseProvider } from "../walk/configure.ts";
import type { Ledger } from "./ledger.ts";
import { blocksBehind } from "./pending.ts";

/** Makes a deferral of what a provider said of an instance, if a pending change may cure it. */
export type Excuse = (said: readonly Diagnostic[]) => Deferral | undefined;

/** Finds the pending changes that may cure a provider's failure. */
export class Excuses {
  readonly #program: Program;
  readonly #ledger: Ledger;
  readonly #readiness: ProviderReadiness;
  readonly #found = new Map<string, ReturnType<typeof pendingIn>>();

  constructor(program: Program, ledger: Ledger, readiness: ProviderReadiness) {
    this.#program = program;
    this.#ledger = ledger;
    this.#readiness = readiness;
  }

  /** By a change in something that its configuration reads. */
  readonly ofProvider: ExcuseProvider = ({ address, block }, said, wait) => {
    if (!this.#ledger.deferrals.allowed) return undefined;
    const { graph } = this.#program;
    const { pending } = pendingIn(this.#ledger, graph.dependenciesOf(graph.vertexOf(address.text)), ROOT_MODULE);
    return curableFailure({ subject: address.text, range: block?.range }, said, pending, wait);
  };

  /** By a change in its own `depends_on`, or by its provider's configuration becoming known. */
  ofInstance(subject: Subject, provider: ConfiguredProvider): Excuse {
    return (said) => {
      if (!this.#ledger.deferrals.allowed) return undefined;
      const { pending, wait } = this.#dependedOn(subject.address);
      const upstream = joinWaits([wait, this.#readiness(provider).unready?.wait]);
      return curableFailure({ subject: subject.address.text, range: subject.rangeOf([]) }, said, pending, upstream);
    };
  }

  #dependedOn({ configText, resourceText, module }: InstanceAddress) {
    const block = this.#program.blocks.get(configText);
    const named = block ? blocksBehind(this.#program, block.module, [block.resource.dependsOn], true) : [];
    const found = this.#found.get(resourceText) ?? pendingIn(this.#ledger, named, module);
    this.#found.set(resourceText, found);
    return found;
  }
}

function pendingIn(ledger: Ledger, blocks: readonly string[], within: ModuleAddress) {
  const names = new Set(blocks);
  const isElsewhere = ({ module }: InstanceAddress) =>
    module.path.text === within.path.text && module.text !== within.text;
  const changes = [...ledger.planned()].filter(({ address }) => names.has(address.configText) && !isElsewhere(address));
  const deferred = ledger.deferrals
    .changes()
    .filter(({ change: { address } }) => names.has(address.configText) && !isElsewhere(address));
  return {
    pending: changes
      .filter((change) => change.action !== "no-op" && ledger.changes.has(change))
      .map(({ address }) => ({ text: address.text, instance: address })),
    wait: joinWaits(deferred.map(({ change }) => ledger.deferrals.waitOf(change.address))),
  };
}
