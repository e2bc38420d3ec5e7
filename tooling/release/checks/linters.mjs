import { checkPackage } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";

export async function publintProblems({ bytes, manifest }) {
  const { messages } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  return messages.map((message) => `publint: ${formatMessage(message, manifest, { color: false })}`);
}

/** The packages are ES modules only: this is the tool's own "esm-only" profile. */
const isForCommonJs = ({ resolutionKind }) => resolutionKind === "node10" || resolutionKind === "node16-cjs";

export async function typeProblems({ unpacked }) {
  const { types, problems } = await checkPackage(unpacked);
  if (!types) return ["has no type declarations"];
  return problems
    .filter((problem) => !isForCommonJs(problem))
    .map((problem) => `are-the-types-wrong: ${JSON.stringify({ ...problem, trace: undefined })}`);
}
