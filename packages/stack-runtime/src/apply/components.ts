import { error, FAILED, type OrFailed, type Reporter } from "@planwalk/diagnostics/internal";
import type { InputValues } from "@planwalk/engine/internal";
import type { Plan } from "@planwalk/plans";
import { valueCompatibilityProblems } from "@planwalk/schema/internal";
import { nullValue, withoutMarksDeep } from "@planwalk/values/internal";
import { withKeptInputs } from "../component-run.ts";
import { lastInputs } from "../last-inputs.ts";
import { outputsObject, plannedOutputs } from "../outputs.ts";
import type { ComponentPlan } from "../plan/stack-plan.ts";
import type { StoredComponent } from "../state/stack-state.ts";
import type { ComponentInstance, Phase } from "../walk/walk.ts";
import type { Progress } from "./progress.ts";

/** Evaluating the arguments waits for the components that they name, which is what puts dependencies first. */
export async function applyKept(
  reporter: Reporter,
  progress: Progress,
  planned: ComponentPlan,
  instance: ComponentInstance,
): ReturnType<Phase["keep"]> {
  const { plan, action } = planned;
  const asPlanned = { value: plannedOutputs(instance.module, plan), isComplete: plan.complete };
  progress.announce(planned, "pending");
  // Refreshing does not bring a component into being.
  if (planned.heldBy !== undefined || (action === "read" && !progress.state.components.has(instance.address.text))) {
    progress.announce(planned, "skipped");
    return asPlanned;
  }
  const given = await instance.arguments();
  if (given && progress.putsOff(planned, given)) {
    progress.announce(planned, "skipped");
    return { ...asPlanned, isComplete: false };
  }
  const inputs = given ? withKeptInputs(given.inputs, plan.run) : undefined;
  const variables = given && (action === "read" ? plan.variables : finalInputs(reporter, instance, plan, inputs));
  if (!given || !variables) {
    progress.announce(planned, "skipped");
    return FAILED;
  }

  const state = await progress.apply(planned, instance, given, { variables, ephemeral: given.inputs });
  if (!state || action === "read") return state && asPlanned;
  const outputs = new Map(plan.outputs.map((output) => [output.name, output]));
  const isPutOff = progress.isPutOff(planned);
  const value = outputsObject(instance.module, (name) => {
    const output = outputs.get(name);
    if (isPutOff || output?.deferred || output?.after.isWhollyKnown) return output?.after;
    return state.outputs.get(name)?.value ?? nullValue(output?.after.type);
  });
  return { value, isComplete: (plan.complete || planned.onlyHoldsDestroys === true) && !isPutOff };
}

/** The inputs that were unknown are known by now. The others must be what was planned. */
function finalInputs(
  reporter: Reporter,
  { address, module, range }: ComponentInstance,
  plan: Plan,
  given: InputValues | undefined,
): OrFailed<Plan["variables"]> {
  const { variables } = module.config.root.module;
  const final = new Map(
    Array.from(plan.variables.keys(), (name) => [
      name,
      given?.get(name)?.value ?? variables.get(name)?.default ?? nullValue(),
    ]),
  );
  const changed = [...plan.variables].filter(
    ([name, before]) =>
      valueCompatibilityProblems(withoutMarksDeep(before), withoutMarksDeep(final.get(name) ?? before)).length > 0,
  );
  if (changed.length === 0) return final;
  const detail = `These now have other values than they had in the plan: ${changed.map(([name]) => name).join(", ")}. Make a new plan.`;
  return reporter.about(address.text).fail(error("Inputs differ from the plan", detail, range));
}

export async function applyLeaving(
  progress: Progress,
  planned: ComponentPlan,
  stored: StoredComponent,
  instance: ComponentInstance | undefined,
): Promise<boolean> {
  const given = await instance?.arguments();
  if (!instance || !given || progress.putsOff(planned, given)) {
    progress.announce(planned, "skipped");
    return false;
  }
  const inputs = { variables: planned.plan.variables, ephemeral: lastInputs(instance, given, stored) };
  return (
    (await progress.apply(planned, instance, given, inputs)) !== FAILED &&
    planned.plan.complete &&
    !progress.isPutOff(planned)
  );
}
