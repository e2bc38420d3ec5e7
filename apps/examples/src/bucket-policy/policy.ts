import { type InspectedInstance, type InspectOptions, inspect, isKnown } from "@planwalk/workspace";
import { errorsIn, finding } from "../findings.ts";

const SETTINGS = ["block_public_acls", "block_public_policy", "ignore_public_acls", "restrict_public_buckets"];

/** A block names its bucket by a reference, or by the bucket's own name. */
function mayGuard(block: InspectedInstance, bucket: InspectedInstance): boolean {
  const name = block.config.bucket;
  if (typeof name === "string" && typeof bucket.config.bucket === "string") return name === bucket.config.bucket;
  return block.references("bucket").includes(bucket);
}

/** One line for each bucket without a public-access block that has all four settings on, or that cannot be judged. */
export async function openBuckets(dir: string, options?: InspectOptions): Promise<string[]> {
  const { instances, deferred, diagnostics } = await inspect(dir, options);
  const placeholders = new Set<InspectedInstance>(deferred);
  const ofType = (wanted: string) =>
    [...instances, ...deferred].filter(({ mode, type }) => mode === "managed" && type === wanted);
  const blocks = ofType("aws_s3_bucket_public_access_block");

  const findings = ofType("aws_s3_bucket").flatMap((bucket) => {
    const block = blocks.find((one) => mayGuard(one, bucket));
    if (!block) return finding(bucket.range, `${bucket.address} has no public-access block`);
    const off = SETTINGS.find((name) => isKnown(block.config[name]) && String(block.config[name]) !== "true");
    if (off) return finding(block.rangeOf(off), `${block.address} leaves ${off} off`);
    const choices = block.references("bucket").filter(({ type }) => type === "aws_s3_bucket");
    const isCertain =
      !placeholders.has(block) &&
      (isKnown(block.config.bucket) || choices.length === 1) &&
      SETTINGS.every((name) => isKnown(block.config[name]));
    return isCertain ? [] : finding(block.range, `whether ${bucket.address} is blocked is not known yet`);
  });
  return [...findings, ...errorsIn(diagnostics)];
}
