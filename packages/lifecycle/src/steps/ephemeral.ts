import { type Diagnostic, failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import { blockType, planProblems } from "@planwalk/schema/internal";
import { nullValue, unknownValue, type Value, withMarks, withoutMarksDeep } from "@planwalk/values/internal";
import { endStepWith, startStep } from "../announce.ts";
import { blame, blameEach } from "../contract/blame.ts";
import { storageProblems } from "../contract/object.ts";
import { diagnosticsOf } from "../contract/reply.ts";
import { following, joined } from "../report.ts";
import { withSensitivity } from "../rules/sensitivity.ts";
import type { Deferrable, Subject } from "../subject.ts";
import { type Clock, Lease } from "./lease.ts";
import { expectedValue } from "./read-data.ts";
import { validateInstance } from "./validate.ts";

type Opened = Deferrable<{ readonly value: Value }>;

const ephemeral = (value: Value) => withMarks(value, ["ephemeral"]);

/** The ephemeral objects of one phase. Whoever makes one calls `closeAll`, also after an error or an interrupt. */
export class EphemeralResources {
  readonly #clock: Clock;
  readonly #leases: Lease[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isAnyOpen(): boolean {
    return this.#leases.length > 0;
  }

  /** Validates and opens. While the configuration is partly unknown so is the value, and nothing is opened. */
  async open(subject: Subject, config: Value): Promise<Outcome<Opened>> {
    if (!config.isWhollyKnown) return ok({ value: ephemeral(expectedValue(subject.schema.block, config)) });
    const validation = await validateInstance(subject, config);
    if (hasErrors(validation)) return failed(validation);
    const refused = startStep(subject, "open");
    if (refused.length > 0) return failed([...validation, ...refused]);
    return following(validation, endStepWith(subject, "open", await this.#open(subject, config)));
  }

  async #open(subject: Subject, config: Value): Promise<Outcome<Opened>> {
    const { block } = subject.schema;
    const reply = await subject.provider.openEphemeral({
      type: subject.address.resource.type,
      config: withoutMarksDeep(config),
      deferralAllowed: subject.deferralAllowed,
    });
    const said = diagnosticsOf(subject, reply, "configuration", config);
    if (hasErrors(said)) return failed(said);
    if (reply.deferred) return ok({ value: ephemeral(unknownValue(blockType(block))), deferred: reply.deferred }, said);

    // It is open now, so it must be closed even if the answer is faulty.
    this.#leases.push(new Lease(subject, this.#clock, reply));
    const faults = checkOpened(subject, config, reply.value);
    if (faults.length > 0) return failed(joined(said, faults));
    return ok({ value: ephemeral(withSensitivity(block, reply.value, config)) }, said);
  }

  /** In reverse order, since a later object may have been opened with an earlier one. Reports failed renewals too. */
  async closeAll(): Promise<readonly Diagnostic[]> {
    const diagnostics: Diagnostic[] = [];
    for (let lease = this.#leases.pop(); lease; lease = this.#leases.pop()) diagnostics.push(...(await lease.close()));
    return diagnostics;
  }
}

/** An opened object is known, and holds what its configuration says. No message shows any of it. */
function checkOpened(subject: Subject, config: Value, value: Value): readonly Diagnostic[] {
  const { block } = subject.schema;
  const malformed = storageProblems(block, value);
  if (malformed.length > 0) return blameEach(subject, "open", malformed);
  const problems = planProblems(block, nullValue(blockType(block)), withoutMarksDeep(config), value);
  const message = "the value disagrees with the configuration";
  return problems.map(({ path }) => blame(subject, "open", message, path.slice(0, 1)));
}
