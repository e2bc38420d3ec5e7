import type { PlanSummary } from "@planwalk/plans";

type Counts = Pick<PlanSummary, "add" | "change" | "remove" | "import">;

/**
 * What Terragrunt, Atlantis, tfcmt, terraform-exec and Terratest look for. These are an interface, like flags: each is
 * Terraform's to the letter, as far as one of them reads it.
 */
export const PHRASES = {
  initialized: "has been successfully initialized",
  refreshing: "Refreshing state...",
  created: "will be created",
  updated: "will be updated in-place",
  destroyed: "will be destroyed",
  replaced: "must be replaced",
  imported: "will be imported",
  movedTo: "has moved to",
  movedFrom: "moved from",
  importedFrom: "imported from",
  outputChanges: "Changes to Outputs:",
  onlyOutputs: "You can apply this plan to store the outputs, without changing any real infrastructure.",
  noChanges: "No changes.",
  matches: "Your infrastructure matches the configuration.",
  plan: "Plan:",
  planned: (counts: Counts) =>
    `${counts.import > 0 ? `${counts.import} to import, ` : ""}${counts.add} to add, ${counts.change} to change, ${counts.remove} to destroy.`,
  applyComplete: (counts: Counts) =>
    `Apply complete! Resources: ${counts.import > 0 ? `${counts.import} imported, ` : ""}${counts.add} added, ${counts.change} changed, ${counts.remove} destroyed.`,
  destroyComplete: ({ remove }: Counts) => `Destroy complete! Resources: ${remove} destroyed.`,
} as const;

/** These speak of Terraform, so a person at a terminal is not shown them. */
export const WRAPPERS_ONLY = {
  version: (version: string) => `Terraform v${version}`,
  actions: "Terraform will perform the following actions:",
  drift: "Note: Objects have changed outside of Terraform",
  /** tfcmt crashes on the line above unless one that starts like this follows. */
  driftEnd: "Unless you have made equivalent changes to your configuration, a plan may undo these.",
} as const;
