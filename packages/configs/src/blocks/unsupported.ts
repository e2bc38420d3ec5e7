import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";

export function fromLaterTerraform(what: string, range: Range): Diagnostic {
  return error(
    "Needs Terraform 1.16",
    `"${what}" came with Terraform 1.16. Planwalk has the language of 1.15.5.`,
    range,
  );
}
