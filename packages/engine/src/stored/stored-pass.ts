import { ok } from "@planwalk/diagnostics";
import type { State } from "@planwalk/states";
import { openEphemeral } from "../run/ephemeral.ts";
import { Pass, type PassOptions } from "../run/pass.ts";
import type { Run } from "../run/run.ts";
import { knownInstances, storedValues } from "./values.ts";

/** A pass in which each resource is what the state says. Nothing is evaluated until something asks for it. */
export function storedPass(run: Run, given: State, options: Omit<PassOptions, "phase">): Pass {
  const state = given.clone();
  const known = {
    open: options.purpose === "console" ? undefined : openEphemeral,
    state,
    valueAt: storedValues(state),
  };
  const pass: Pass = new Pass(run, {
    ...options,
    phase: {
      failedCondition: "warning",
      resource: (module, resource) => knownInstances(pass, module, resource, known),
      unknownExpansion: () => ok(undefined),
    },
  });
  return pass;
}
