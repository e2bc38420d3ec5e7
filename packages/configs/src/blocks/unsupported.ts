import type { Content } from "./content.ts";

const FEATURES = {
  action: "provider actions",
  action_trigger: "provider actions",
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
