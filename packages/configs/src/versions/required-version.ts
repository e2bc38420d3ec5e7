import { type Diagnostic, error } from "@planwalk/diagnostics";
import type { Dialect } from "../model/dialect.ts";
import type { VersionConstraint } from "../model/module.ts";
import { meetsBound, parseConstraint } from "./constraints.ts";
import { parseVersion } from "./version.ts";

export function checkRequiredVersion({ text, range }: VersionConstraint, { title, version }: Dialect): Diagnostic[] {
  const bounds = parseConstraint(text) ?? [];
  if (bounds.some((bound) => bound.version.prerelease.length > 0)) {
    return [
      error("Cannot require a prerelease", "Only releases can be required: take the suffix off the version.", range),
    ];
  }
  const ours = parseVersion(version);
  if (ours && bounds.every((bound) => meetsBound(ours, bound, 0))) return [];
  const detail = `This module asks for ${title} "${text}", and Planwalk implements ${title} ${version}.`;
  return [error("Unsupported Terraform version", detail, range)];
}
