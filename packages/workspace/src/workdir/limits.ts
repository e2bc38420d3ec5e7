import { type Diagnostic, didYouMean, error } from "@planwalk/diagnostics/internal";
import { DEFAULT_LIMITS, HIGHEST_LIMITS, type Limits } from "@planwalk/hcl/internal";
import type { Environment } from "../options.ts";

export interface ChosenLimits {
  readonly values: Limits;
  readonly diagnostics: readonly Diagnostic[];
}

/** The caller's choices win over `PLANWALK_LIMITS`, which holds `name=number` pairs between commas. */
export function chooseLimits(env: Environment, given: Partial<Limits> = {}): ChosenLimits {
  const values = { ...DEFAULT_LIMITS };
  const diagnostics: Diagnostic[] = [];
  const choose = (origin: string, name: string, amount: number) => {
    const refuse = (reason: string) => diagnostics.push(error("Invalid limit", `In ${origin}, ${reason}`));
    if (!isLimitName(name)) refuse(`no limit is called "${name}".${didYouMean(name, Object.keys(values))}`);
    else if (Number.isInteger(amount) && amount >= 1 && amount <= HIGHEST_LIMITS[name]) values[name] = amount;
    else refuse(`"${name}" must be a whole number from 1 to ${HIGHEST_LIMITS[name]}.`);
  };
  for (const pair of env.PLANWALK_LIMITS?.split(",") ?? []) {
    const [name = "", ...amount] = pair.split("=");
    if (pair.trim() !== "") choose("PLANWALK_LIMITS", name.trim(), Number(amount.join("=")));
  }
  for (const [name, amount] of Object.entries(given))
    if (amount !== undefined) choose("the option `limits`", name, amount);
  return { values, diagnostics };
}

function isLimitName(name: string): name is keyof Limits {
  return Object.hasOwn(DEFAULT_LIMITS, name);
}
