import type { DialectName } from "../model/dialect.ts";
import { OPENTOFU } from "./opentofu.ts";
import type { DialectRules } from "./rules.ts";
import { TERRAFORM } from "./terraform.ts";

export const DIALECTS: Readonly<Record<DialectName, DialectRules>> = { terraform: TERRAFORM, opentofu: OPENTOFU };
