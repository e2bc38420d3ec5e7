// Modules may lie in the same services as states do, and are reached with the same credentials.

import { Bucket as GoogleBucket } from "../gcs/bucket.ts";
import { accessOf } from "../s3/access.ts";
import { Bucket as AmazonBucket } from "../s3/bucket.ts";
import type { Surroundings } from "../settings/kind.ts";

/** The bucket that a module's source leads to, and the key in it. */
export interface BucketSource {
  readonly key: string;
  read(key: string): Promise<Uint8Array | undefined>;
  keys(prefix: string): Promise<readonly string[]>;
}

const AMAZON = /^(?:(?<bucket>.+)\.)?s3(?:[.-](?<region>[a-z\d-]+))?\.amazonaws\.com(?:\.cn)?$/;

export function bucketSource(service: "s3" | "gcs", url: URL, surroundings: Surroundings): BucketSource {
  return service === "s3" ? inS3(url, surroundings) : inGcs(url, surroundings);
}

/** Any server but Amazon's has the bucket in its path, and the region in the query. */
export function s3PlaceOf({ hostname, origin, pathname, searchParams }: URL) {
  const amazon = AMAZON.exec(hostname)?.groups;
  const parts = decodeURIComponent(pathname).split("/").slice(1);
  const bucket = amazon?.bucket ?? parts.shift();
  const region = amazon?.region ?? searchParams.get("region") ?? "us-east-1";
  if (!bucket || !parts[0]) throw new Error("its address must name a bucket and a key");
  return { bucket, key: parts.join("/"), region, endpoint: amazon ? undefined : origin };
}

function inS3(url: URL, surroundings: Surroundings): BucketSource {
  const { bucket: name, key, region, endpoint } = s3PlaceOf(url);
  const given = (parameter: string) => url.searchParams.get(parameter) ?? undefined;
  const settings = {
    region,
    endpoint,
    use_path_style: endpoint !== undefined,
    profile: given("aws_profile"),
    access_key: given("aws_access_key_id"),
    // In a query, the "+" of base64 reads as a space.
    secret_key: given("aws_access_key_secret")?.replaceAll(" ", "+"),
    token: given("aws_access_token")?.replaceAll(" ", "+"),
  };
  const bucket = new AmazonBucket(name, settings, accessOf(settings, surroundings)("s3"));
  return { key, read: (key) => bucket.bytes(key, given("version")), keys: (prefix) => bucket.keys(prefix) };
}

function inGcs({ hostname, pathname, hash }: URL, surroundings: Surroundings): BucketSource {
  const [, name, key] = /^\/storage\/v\d+\/([^/]+)\/(.+)$/.exec(decodeURIComponent(pathname)) ?? [];
  if (!hostname.endsWith(".googleapis.com") || !name || !key)
    throw new Error("its address must be https://www.googleapis.com/storage/v1/BUCKET/PATH");
  const bucket = new GoogleBucket(name, { access_token: surroundings.env.GOOGLE_OAUTH_ACCESS_TOKEN }, surroundings);
  const extras = hash ? { query: { generation: hash.slice(1) } } : {};
  return {
    key,
    read: async (key) => (await bucket.get(key, extras))?.bytes,
    keys: (prefix) => bucket.names({ prefix }),
  };
}
