import { parseActionAddress } from "@planwalk/addrs/internal";
import { NEW_RUN, type Run, runToPlan } from "@planwalk/deferring/internal";
import { type Diagnostic, error, inStableOrder, warning } from "@planwalk/diagnostics/internal";
import type { Plan } from "@planwalk/plans";
import { untilUnstuck } from "../deferral/stuck.ts";
import { importsWithoutBlock } from "../validate/imports.ts";
import { validateOnce } from "../validate/validate.ts";
import { withOperation } from "../walk/operation.ts";
import { conflictIn, type PlanOptions, shapeOfInvoking } from "./options.ts";
import { planProgram } from "./plan-program.ts";
import { Refreshes } from "./refreshes.ts";

/** A plan, unless planning never began, and all that was reported. */
export interface PlanResult {
  /** None if planning never began. After a later error it is partial, and cannot be applied. */
  readonly plan: Plan | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** Validates the configuration, then plans one round. */
export async function plan(options: PlanOptions): Promise<PlanResult> {
  const invoked = options.invoke === undefined ? undefined : parseActionAddress(options.invoke);
  if (invoked && !invoked.ok) return { plan: undefined, diagnostics: invoked.diagnostics };
  const conflict = conflictIn(options);
  if (conflict) return { plan: undefined, diagnostics: [error("Options conflict", conflict)] };
  const { run = NEW_RUN, onEvent, targets = [] } = options;
  // The caller that gives the providers has other plans beside this one, which may hold what a provider waits for.
  const { result, errors } = options.rootProviders
    ? { result: await planOnce(options, run), errors: [] }
    : await untilUnstuck({
        ...options,
        run,
        plan: () => planOnce(options, run),
        wholeOf: (result) => result.plan,
        waiting: (address) => onEvent?.({ type: "waiting", address }),
      });
  const added = targets.length > 0 ? [...errors, TARGETED] : errors;
  if (added.length === 0) return result;
  const made = result.plan && errors.length > 0 ? { ...result.plan, errored: true, applyable: false } : result.plan;
  return { plan: made, diagnostics: inStableOrder([...result.diagnostics, ...added]) };
}

async function planOnce(options: PlanOptions, given: Run): Promise<PlanResult> {
  const replace = options.replace?.map(({ text }) => text);
  const run = runToPlan(given, { refresh: options.refresh, replace }, options.host.clock.now());
  const { result, diagnostics } = await withOperation(options, options.state, async (operation) => {
    if (run.round === 1) await validateOnce(operation);
    if (!operation.reporter.hasErrors)
      operation.reporter.report(importsWithoutBlock(operation.program, options.targets ?? []));
    const refreshes = new Refreshes(options.onRefresh);
    const attempt = { ...options, ...shapeOfInvoking(options), run, refreshes };
    return !operation.reporter.hasErrors && planProgram(operation, attempt);
  });
  return { plan: result || undefined, diagnostics };
}

export const TARGETED = warning(
  "The plan is limited to targets",
  "Changes that the rest of the configuration calls for are left out.",
);
