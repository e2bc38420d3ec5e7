import { type Diagnostic, error, type Reporter } from "@planwalk/diagnostics/internal";
import type { Unknown } from "@planwalk/eval";
import type { ProviderSetup } from "../program/provider-setup.ts";
import type { Purpose } from "./purpose.ts";

interface Configuration {
  readonly setup: ProviderSetup;
  readonly isWhollyKnown: boolean;
  readonly isGiven: boolean;
  readonly unknowns: readonly Unknown[];
}

/**
 * Rule: a provider whose configuration will not become known is asked nothing about real objects. An older one takes an
 * unknown argument for one that is not set, and would work at its default endpoint.
 */
export function refusalOf(
  configuration: Configuration,
  purpose: Purpose,
  deferralAllowed: boolean,
): Diagnostic | undefined {
  const { isWhollyKnown, isGiven, unknowns } = configuration;
  const makesNothingKnown = purpose === "destroy" || (purpose === "refresh" && unknowns.length > 0);
  const isLastChance = purpose === "apply" || (deferralAllowed && !isGiven && makesNothingKnown);
  return !isWhollyKnown && isLastChance ? staysUnknown(configuration) : undefined;
}

/** Reports why, if it may not. */
export function mayAsk({ refusal }: { readonly refusal?: Diagnostic | undefined }, reporter: Reporter): boolean {
  return !refusal || reporter.fail(refusal);
}

function staysUnknown({ setup, unknowns }: Configuration): Diagnostic {
  const needs = unknowns.map(({ text }) => text).join(", ") || "a value";
  const detail =
    `${setup.address.text} needs ${needs}, which the state does not hold and this run will not make. Without it the ` +
    "provider might work on other objects than yours. Apply or import what it needs, or write the value in its block.";
  return { ...error("Provider configuration is not known", detail, setup.block?.range), address: setup.address.text };
}
