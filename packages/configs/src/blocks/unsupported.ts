import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import type { Content } from "./content.ts";

const FEATURES = {
  list: "list queries",
};

/** Parts of Terraform that Planwalk does not run are refused by name, never skipped. */
export function refuseUnsupported(content: Content, ...types: readonly (keyof typeof FEATURES)[]): void {
  for (const type of types) {
    for (const { range } of content.blocks(type)) {
      content.report(`Unsupported "${type}" block`, `Planwalk does not support ${FEATURES[type]}.`, range);
    }
  }
}

export function fromLaterTerraform(what: string, range: Range): Diagnostic {
  return error(
    "Needs Terraform 1.16",
    `"${what}" came with Terraform 1.16. Planwalk has the language of 1.15.5.`,
    range,
  );
}
