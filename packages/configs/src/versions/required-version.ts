import { type Diagnostic, error } from "@planwalk/diagnostics";
import type { VersionConstraint } from "../model/module.ts";
import { meetsBound, parseConstraint } from "./constraints.ts";
import { parseVersion, TERRAFORM_VERSION } from "./version.ts";

export function checkRequiredVersion({ text, range }: VersionConstraint): Diagnostic[] {
  const bounds = parseConstraint(text) ?? [];
  if (bounds.some((bound) => bound.version.prerelease.length > 0)) {
    return [
      error("Cannot require a prerelease", "Only releases can be required: take the suffix off the version.", range),
    ];
  }
  const ours = parseVersion(TERRAFORM_VERSION);
  if (ours && bounds.every((bound) => meetsBound(ours, bound, 0))) return [];
  const detail = `This module asks for Terraform "${text}", and Planwalk implements Terraform ${TERRAFORM_VERSION}.`;
  return [error("Unsupported Terraform version", detail, range)];
}
