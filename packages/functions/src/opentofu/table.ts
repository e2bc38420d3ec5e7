import type { LanguageFunction } from "@planwalk/hcl/internal";
import { fileSetFunction } from "../files/functions.ts";
import type { FunctionHost } from "../host.ts";
import * as pure from "./functions.ts";
import { nestingTemplates } from "./templates.ts";

const ABSENT = ["convert"];

type Functions = Readonly<Record<string, LanguageFunction>>;

/** What OpenTofu adds to Terraform's functions, defines differently, or lacks. */
export function openTofuFunctions(host: FunctionHost): {
  pure: Functions;
  worldly: Functions;
  absent: readonly string[];
} {
  const negatingWithBang = (pattern: string) =>
    pattern.replace(/\\.|\[(?:\\.|[^\]\\])*\]/gs, (token) => token.replace(/^\[!/, "[^"));
  return {
    pure,
    worldly: { fileset: fileSetFunction(host, negatingWithBang), ...nestingTemplates(host) },
    absent: ABSENT,
  };
}

/** For a function that is missing, since only the other dialect has it. */
export function adviceOnDialect(written: string): string | undefined {
  const name = written.replace(/^core::/, "");
  const owner = ABSENT.includes(name) ? "Terraform" : Object.hasOwn(pure, name) ? "OpenTofu" : undefined;
  return (
    owner &&
    `Only ${owner} has a function called "${name}". For its language, set PLANWALK_DIALECT=${owner.toLowerCase()}.`
  );
}
