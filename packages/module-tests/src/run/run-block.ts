import { type Module, Reading } from "@planwalk/configs/internal";
import { type Diagnostic, hasErrors, inStableOrder, warning } from "@planwalk/diagnostics/internal";
import { plan } from "@planwalk/engine/internal";
import type { ModuleInstance } from "@planwalk/eval/internal";
import type { Plan } from "@planwalk/plans/internal";
import { CANNOT_MOCK } from "@planwalk/providers/internal";
import type { Reach } from "../coverage/coverage.ts";
import { checkAssertion } from "./assertions.ts";
import { isOfCheck, sortOut } from "./expected.ts";
import type { FileNames } from "./names.ts";
import { RunOutcome } from "./outcome.ts";
import { type RunProduct, type RunResult, type TestStatus, worstOf } from "./results.ts";
import type { PreparedRun, TestState } from "./test-state.ts";

/** How a run ended, and what it hands on. */
export interface Verdict extends Pick<RunResult, "status" | "diagnostics" | "expectedFailures"> {
  readonly product?: RunProduct | undefined;
}

interface Circumstances {
  readonly state: TestState;
  readonly names: FileNames;
  readonly outputs: Module["outputs"];
  readonly reach: Reach | undefined;
}

const NOT_APPLIED = warning(
  "An expected failure came too early",
  "It came while planning, so there was nothing to apply. To test it, write command = plan.",
);

/** Plans or applies, then checks what was expected to fail and what is asserted. */
export async function performRun(
  prepared: PreparedRun,
  { state, names, outputs, reach }: Circumstances,
): Promise<Verdict> {
  const { run } = prepared;
  const { config, variables } = prepared.options;
  const walks: ModuleInstance[] = [];
  const observer = { evaluation: reach, walked: (root: ModuleInstance) => void walks.push(root) };
  const options = { ...prepared.options, observer };
  const { product, said, hasFailed } = await (run.command === "plan" ? planned : applied)(
    prepared,
    options,
    state,
    (made) => reach?.planned(config, made),
  );
  if (!product && run.command === "apply") {
    const { expected } = sortOut(said, run, config, variables);
    return {
      status: "error",
      diagnostics: [...(expected.length > 0 ? [NOT_APPLIED] : []), ...said.map(placed)],
      expectedFailures: [],
    };
  }

  const { expected: expectedFailures, unexpected, missing } = sortOut(said, run, config, variables);
  const diagnostics = [...unexpected.map(placed), ...missing];
  const root = walks.at(-1);
  if (!product || !root || hasErrors(unexpected) || (missing.length > 0 && run.command === "plan"))
    return { status: "error", diagnostics, expectedFailures };

  const outcome = await RunOutcome.of(prepared, names, outputs, { root, product, hasFailed });
  const statuses: TestStatus[] = [missing.length > 0 ? "fail" : "pass"];
  for (const assertion of run.assertions) statuses.push(await checkAssertion(assertion, outcome, diagnostics));
  names.setOutputs(run.name, outcome.outputs);
  return { status: worstOf(statuses), diagnostics, expectedFailures, product };
}

type Command = (
  prepared: PreparedRun,
  options: PreparedRun["options"],
  state: TestState,
  onPlan: (plan: Plan) => void,
) => Promise<{ product: RunProduct | undefined; said: readonly Diagnostic[]; hasFailed: boolean }>;

const planned: Command = async ({ run }, options, state, onPlan) => {
  const result = await plan({ ...options, ...run.planning, state: state.current, allowDeferral: false });
  if (result.plan) onPlan(result.plan);
  return {
    product: result.plan && { plan: result.plan },
    said: result.diagnostics,
    hasFailed: hasErrors(result.diagnostics),
  };
};

const applied: Command = async (prepared, options, state, onPlan) => {
  state.appliedBy.push(prepared);
  const { ofPlans, ofApplies, plan: last } = await state.converge(options, prepared.run.planning, onPlan);
  if (!last) state.appliedBy.pop();
  // The apply judges the checks again, and a later round those that wait for it.
  const ofPlanning = ofPlans.filter((one) => !isOfCheck(one, options.config));
  const said = inStableOrder([...ofPlanning, ...ofApplies.filter(({ code }) => code !== "assertion-not-checked-yet")]);
  const product = last && !hasErrors(ofPlanning) ? { state: state.current, schemas: last.schemas } : undefined;
  return { product, said, hasFailed: hasErrors(said) };
};

/** Terraform gives these no range, so the place goes into the text. */
function placed(diagnostic: Diagnostic): Diagnostic {
  const { summary, detail, range, address } = diagnostic;
  return summary === CANNOT_MOCK ? { ...Reading.errorWithoutRange(summary, detail, range), address } : diagnostic;
}
