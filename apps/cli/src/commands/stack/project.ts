import { withSecretsMarked } from "@planwalk/render";
import { combinedPlan, statesIn } from "@planwalk/stack-runtime/internal";
import type { DeploymentPlan, PlanOptions, StackResult } from "@planwalk/workspace";
import { stackFor } from "../../arguments/options.ts";
import { taintedIn } from "../../views/work-left.ts";
import { roundCommands } from "../rounds.ts";
import { inEveryDeployment } from "./every-deployment.ts";
import { onWorkers } from "./temporal.ts";
import { StackProgress, showStackPlan } from "./views.ts";

const commands = roundCommands<DeploymentPlan>(async (invocation, manner) => {
  const stack = await stackFor(invocation);
  const { resources, onEvent } = new StackProgress(invocation.view);
  const forStack = <O extends Omit<PlanOptions, "onEvent">>({
    excludes,
    invoke,
    allowDeferral,
    askVariable,
    ...rest
  }: O) => ({
    ...rest,
    onEvent: manner?.isQuiet ? undefined : onEvent,
  });
  return {
    ...stack,
    applyCommand: "planwalk stack apply",
    progress: resources,
    plan: (options) => stack.plan(forStack(options)),
    apply: (made, options) => stack.apply(made, forStack(options)).then(withOutputs),
    converge: (options) => stack.converge(forStack(options)).then(withOutputs),
    whole: ({ details }) => details && combinedPlan(details),
    show: (made) => showStackPlan(invocation.view, made),
    question: ({ deployment }, mode) =>
      `This is the deployment "${deployment}". ${mode === "destroy" ? "Destroy these components? It cannot be undone." : "Apply this plan?"}`,
  };
});

export const plan = onWorkers(inEveryDeployment(commands.plan, { asks: false }));
export const apply = onWorkers(inEveryDeployment(commands.apply, { asks: true }));
export const destroy = onWorkers(inEveryDeployment(commands.destroy, { asks: true }));
export const { why } = commands;

function withOutputs<Result extends Pick<StackResult, "state">>(result: Result) {
  const { state } = result;
  const tainted = () => [...(state?.components ?? [])].flatMap(([address, one]) => taintedIn(one.state, `${address}.`));
  return { ...result, outputs: state && withSecretsMarked(state.outputs, statesIn(state)), tainted };
}
