import type { Diagnostic, SourceFile } from "@planwalk/diagnostics";
import { type Attribute, DEFAULT_LIMITS, type ParsedBody, parseJsonBody, parseNative } from "@planwalk/hcl/internal";

export function parseFile(file: SourceFile, limits = DEFAULT_LIMITS): ParsedBody {
  return (file.name.endsWith(".json") ? parseJsonBody : parseNative)(file, { maxNesting: limits.nesting });
}

/** Reads a `.tfvars` or `.tfvars.json` file. The values are left as expressions. */
export function parseVariableFile(
  file: SourceFile,
  limits = DEFAULT_LIMITS,
): {
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly diagnostics: readonly Diagnostic[];
} {
  const { body, diagnostics } = parseFile(file, limits);
  return diagnostics.length > 0 ? { attributes: new Map(), diagnostics } : body.readAttributes();
}
