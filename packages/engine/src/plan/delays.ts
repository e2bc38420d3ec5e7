import type { InstanceAddress } from "@planwalk/addrs";
import { type Cause, type Deferrals, joinWaits, type Wait, waitBecause } from "@planwalk/deferring";
import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import type { Unknown, UnknownExpansion } from "@planwalk/eval";
import type { Subject } from "@planwalk/lifecycle";
import type { Change, Plan } from "@planwalk/plans";
import type { ProviderDeferral } from "@planwalk/providers";
import type { Program } from "../program/program.ts";
import type { ConfiguredProvider } from "../run/configure.ts";
import type { Delay, Ledger } from "./ledger.ts";

const IMPURE_FUNCTIONS = /^(core::)?(timestamp|uuid|bcrypt)$/;

/** Decides what waits for a later round, and remembers which instances each cause is waiting to see applied. */
export class Delays {
  readonly #program: Program;
  readonly #ledger: Ledger;
  readonly #deferrals: Deferrals<Change>;
  readonly #mode: Plan["mode"];
  readonly #awaited = new Map<Cause, readonly InstanceAddress[]>();
  readonly #ofProviders = new Map<ConfiguredProvider, Delay | undefined>();

  constructor(program: Program, ledger: Ledger, mode: Plan["mode"]) {
    this.#mode = mode;
    this.#program = program;
    this.#ledger = ledger;
    this.#deferrals = ledger.deferrals;
  }

  awaitedBy(cause: Cause): readonly InstanceAddress[] {
    return this.#awaited.get(cause) ?? [];
  }

  /** The wait for an unknown value. If it is unknown only because of something deferred, that is the root cause. */
  forUnknown(origin: Omit<Cause, "unknowns">, unknowns: readonly Unknown[], upstream: Wait | undefined): Wait {
    if (upstream && unknowns.length === 0) return upstream;
    const cause = { ...origin, unknowns: unknowns.map(({ text }) => text) };
    this.#awaited.set(
      cause,
      unknowns.flatMap(({ instance }) => instance ?? []),
    );
    return waitBecause(cause, upstream);
  }

  forExpansion({ address, by, range, unknowns, wait: upstream }: UnknownExpansion): Outcome<Wait> {
    if (!this.#deferrals.allowed) {
      const needs = unknowns.length > 0 ? unknowns.map(({ text }) => text).join(", ") : "a value";
      const detail = `It needs ${needs}, which only apply will make known. Allow deferral, or apply that first with -target.`;
      return failed([error(`${by} is not known yet`, detail, range)]);
    }
    const wait = this.forUnknown({ kind: by, subject: address.text, range }, unknowns, upstream);
    if ("steps" in address) this.#deferrals.deferModule(address, wait);
    return ok(wait);
  }

  /**
   * Why a provider must not be asked about real objects yet. An older provider takes an unknown argument for one
   * that is not set, and would talk to its default endpoint.
   */
  ofProvider(provider: ConfiguredProvider): Delay | undefined {
    if (!this.#deferrals.allowed || (provider.isWhollyKnown && !provider.wait)) return undefined;
    if (!this.#ofProviders.has(provider)) this.#ofProviders.set(provider, this.#judgeProvider(provider));
    return this.#ofProviders.get(provider);
  }

  askedByProvider(
    subject: Subject,
    provider: ConfiguredProvider,
    reason: ProviderDeferral | undefined,
  ): Delay | undefined {
    if (!reason) return undefined;
    const known = reason === "provider_config_unknown" ? this.ofProvider(provider) : undefined;
    const cause: Cause = { kind: "provider", subject: subject.address.text, range: subject.rangeOf([]), unknowns: [] };
    return { reason, wait: known?.wait ?? waitBecause(cause) };
  }

  /** An instance's own reason to wait comes before those that it inherits. */
  settle(subject: Subject, own: Delay | undefined, inputs: readonly (Wait | undefined)[]): Delay | undefined {
    const inherited = this.#deferrals.waitFor(subject.address, joinWaits(inputs), subject.deposedKey);
    const wait = own ? joinWaits([own.wait, inherited]) : inherited;
    return wait && { reason: own?.reason ?? "deferred_prereq", wait };
  }

  #judgeProvider({ setup, unknowns, wait, isGiven }: ConfiguredProvider): Delay | undefined {
    const knowable = unknowns.filter(({ instance }) => !instance || !this.#isUnknownInEveryPlan(instance));
    // Destroying and refreshing make nothing known.
    if (knowable.length === 0 || (this.#mode !== "normal" && !isGiven))
      return wait && { reason: "deferred_prereq", wait };
    const origin = { kind: "provider_config", subject: setup.address.text, range: setup.block?.range } as const;
    return { reason: "provider_config_unknown", wait: this.forUnknown(origin, knowable, wait) };
  }

  /** An object that is made from `timestamp()` or the like changes again in every round. */
  #isUnknownInEveryPlan(address: InstanceAddress): boolean {
    const block = this.#program.blocks.get(address.configText);
    if (!block || this.#ledger.changeOf(address)?.action === "create") return false;
    const { ignoreChanges } = block.resource;
    return ignoreChanges.length === 0 && block.body.calls.some(({ name }) => IMPURE_FUNCTIONS.test(name));
  }
}
