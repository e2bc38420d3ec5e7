import type { Diagnostic, SourceFile } from "@planwalk/diagnostics";
import { type Attribute, type ParsedBody, parseJsonBody, parseNative } from "@planwalk/hcl";

export function parseFile(file: SourceFile): ParsedBody {
  return file.name.endsWith(".json") ? parseJsonBody(file) : parseNative(file);
}

/** Reads a `.tfvars` or `.tfvars.json` file. The values are left as expressions. */
export function parseVariableFile(file: SourceFile): {
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly diagnostics: readonly Diagnostic[];
} {
  const { body, diagnostics } = parseFile(file);
  return diagnostics.length > 0 ? { attributes: new Map(), diagnostics } : body.readAttributes();
}
