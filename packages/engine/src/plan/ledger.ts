import type { InstanceAddress } from "@planwalk/addrs";
import type { Deferral, Deferrals, Run, Wait } from "@planwalk/deferring/internal";
import { type Instances, memoised } from "@planwalk/eval/internal";
import type { Reference } from "@planwalk/hcl";
import type { Subject } from "@planwalk/lifecycle";
import type { Change, Opening } from "@planwalk/plans/internal";
import { type LiveObject, type State, storeObject } from "@planwalk/states";
import { identical, nullValue } from "@planwalk/values";
import { storedObjectIn } from "../basics/stored-object.ts";
import type { Move } from "../moves/apply-moves.ts";
import { plainChange } from "./plain-change.ts";

/** What a plan has found out so far: its changes and deferrals, and the states that it keeps. */
export class Ledger {
  /** As the last run left it, after moves and schema upgrades. */
  readonly previousRun: State;
  /** Refreshed. Apply starts from it. */
  readonly prior: State;
  readonly moves: ReadonlyMap<string, Move>;
  readonly deferrals: Deferrals<Change>;
  readonly drift: Change[] = [];
  readonly openings: Opening[] = [];
  /** The stored objects whose `replace_triggered_by` fires, with the changes that fire it. */
  readonly triggers = new Map<string, { address: InstanceAddress; firing: readonly Change[] }>();
  /** What each reference of a `replace_triggered_by` to all the instances of a resource has found. */
  readonly wholeTriggers = memoised(
    (_of: Instances) => new Map<Reference, { isEmpty: boolean; firing: readonly Change[] }>(),
  );
  /** Where objects were before this run, by where they are now. */
  readonly movedFrom: ReadonlyMap<string, InstanceAddress>;
  /** How many objects a minimal refresh has taken from the state. */
  unread = 0;
  readonly retiredProviders: string[] = [];
  /** The resources, and the blocks, that have a change other than a no-op. */
  readonly changingResources = new Set<string>();
  readonly changingBlocks = new Set<string>();
  /** What the expansion of a resource waits for, by its address. Its surplus instances wait for the same. */
  readonly expansionWaits = new Map<string, Wait>();
  readonly #changes = new Set<Change>();
  readonly #ofCurrent = new Map<string, Change>();

  constructor(moved: State, moves: ReadonlyMap<string, Move>, deferrals: Deferrals<Change>, { movedFrom }: Run) {
    this.movedFrom = new Map([...Array.from(moves, ([to, { from }]) => [to, from] as const), ...movedFrom]);
    this.previousRun = moved;
    this.prior = moved.clone();
    this.moves = moves;
    this.deferrals = deferrals;
  }

  /** Those that are not deferred. */
  get changes(): ReadonlySet<Change> {
    return this.#changes;
  }

  /** The change of an instance's current object, deferred or not. */
  changeOf(address: InstanceAddress): Change | undefined {
    return this.#ofCurrent.get(address.text);
  }

  /** Of all current objects so far, deferred or not. */
  planned(): Iterable<Change> {
    return this.#ofCurrent.values();
  }

  record(planned: Change, deferral?: Deferral): void {
    const change = this.#withOrigin(planned);
    if (change.deposedKey === undefined) this.#ofCurrent.set(change.address.text, change);
    if (change.action !== "no-op") {
      this.changingResources.add(change.address.resourceText);
      this.changingBlocks.add(change.address.configText);
    }
    if (deferral)
      this.deferrals.deferInstance(change.address, deferral.reason, change, deferral.wait, change.deposedKey);
    else this.#changes.add(change);
  }

  /** Defers a change that was recorded, and takes back what planning it did to the state. */
  holdBack(change: Change, wait: Wait): void {
    const { address, provider, deposedKey } = change;
    this.#changes.delete(change);
    this.deferrals.deferInstance(address, "deferred_prereq", change, wait, deposedKey);
    if (change.importing) this.previousRun.setObject(address, provider, undefined);
    const storedProvider = this.previousRun.instance(address)?.provider ?? provider;
    this.prior.setObject(address, storedProvider, storedObjectIn(this.previousRun, change), deposedKey);
  }

  /** An object as it was before this run: upgraded, converted by a move, or imported. */
  recordPrevious({ address, providerAddress, schema, deposedKey }: Subject, object: LiveObject): void {
    const stored = storeObject(object, schema);
    this.previousRun.setObject(address, providerAddress, stored, deposedKey);
    this.prior.setObject(address, providerAddress, stored, deposedKey);
  }

  recordRefreshed({ address, providerAddress, schema, deposedKey }: Subject, object: LiveObject | undefined): void {
    this.prior.setObject(address, providerAddress, object && storeObject(object, schema), deposedKey);
  }

  recordDrift(
    { address, providerAddress: provider, deposedKey }: Subject,
    previous: LiveObject,
    refreshed: LiveObject | undefined,
  ): void {
    const action = !refreshed ? "delete" : identical(previous.value, refreshed.value) ? "no-op" : "update";
    if (deposedKey !== undefined || (action === "no-op" && !this.moves.has(address.text))) return;
    const after = refreshed?.value ?? nullValue(previous.value.type);
    this.drift.push(this.#withOrigin(plainChange(address, provider, action, previous.value, after)));
  }

  #withOrigin(change: Change): Change {
    const previousAddress = this.movedFrom.size > 0 ? this.movedFrom.get(change.address.text) : undefined;
    return previousAddress ? { ...change, previousAddress } : change;
  }
}
