import { type Diagnostic, error } from "@planwalk/diagnostics";
import type { ConfiguredProvider } from "./configure.ts";
import type { Pass } from "./pass.ts";

/**
 * Rule: a provider whose configuration will not become known is asked nothing about real objects. An older one takes an
 * unknown argument for one that is not set, and would work at its default endpoint. Reports why, if it may not be asked.
 */
export function mayAsk(pass: Pass, provider: ConfiguredProvider): boolean {
  return provider.isWhollyKnown || !pass.isLastChance(provider) || pass.run.report([staysUnknown(provider)]);
}

function staysUnknown({ setup, unknowns }: ConfiguredProvider): Diagnostic {
  const needs = unknowns.map(({ text }) => text).join(", ") || "a value";
  const detail =
    `${setup.address.text} needs ${needs}, which the state does not hold and this run will not make. Without it the ` +
    "provider might work on other objects than yours. Apply or import what it needs, or write the value in its block.";
  return error("Provider configuration is not known", detail, setup.block?.range);
}
