import { expect, test } from "vitest";
import { openBuckets } from "./policy.ts";

const GUARD = `variable "bucket" {}
variable "strict" { default = true }
resource "aws_s3_bucket_public_access_block" "this" {
  bucket                  = var.bucket
  block_public_acls       = true
  block_public_policy     = var.strict
  ignore_public_acls      = true
  restrict_public_buckets = true
}`;
const guard = (name, bucket, more = "") => `module "${name}" {\nsource = "./guard"\nbucket = ${bucket}\n${more}\n}\n`;

test("each instance is judged by itself, through a module, by reference or by name", async () => {
  const main = `resource "aws_s3_bucket" "b" { for_each = toset(["safe", "lax", "bare", "maybe"]) }
    resource "aws_s3_bucket" "named" { bucket = "logs" }
    variable "wanted" {}
    ${guard("safe", 'aws_s3_bucket.b["safe"].id')}
    ${guard("lax", 'aws_s3_bucket.b["lax"].id', "strict = false")}
    ${guard("maybe", 'aws_s3_bucket.b["maybe"].id', "count = var.wanted")}
    ${guard("named", '"logs"')}`;
  expect(await openBuckets(".", { files: { "main.tf": main, "guard/main.tf": GUARD } })).toEqual([
    'main.tf:1: aws_s3_bucket.b["bare"] has no public-access block',
    "guard/main.tf:6: module.lax.aws_s3_bucket_public_access_block.this leaves block_public_policy off",
    'guard/main.tf:3: whether aws_s3_bucket.b["maybe"] is blocked is not known yet',
  ]);
});
