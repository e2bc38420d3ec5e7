import type { ObjectCannedACL, PutObjectRequest, S3 } from "@aws-sdk/client-s3";
import { hasName } from "@planwalk/diagnostics/internal";
import type { LongText } from "@planwalk/values";
import { stateText } from "../state-text.ts";
import type { Access } from "./access.ts";
import { quietly } from "./quietly.ts";
import type { Settings } from "./settings.ts";

/** The objects of one bucket, written with the encryption and access that the settings ask for. */
export class Bucket {
  readonly name: string;
  readonly #settings: Settings;
  readonly #access: Access;
  #client: Promise<S3> | undefined;

  constructor(name: string, settings: Settings, access: Access) {
    this.name = name;
    this.#settings = settings;
    this.#access = access;
  }

  async get(key: string): Promise<string | undefined> {
    const bytes = await this.bytes(key);
    return bytes && stateText(bytes);
  }

  /** Only "no such key" means that there is none: a missing bucket or a stranger's 404 is an error. */
  async bytes(key: string, VersionId?: string): Promise<Uint8Array | undefined> {
    const client = await this.#connect();
    try {
      const { Body } = await client.getObject({ Bucket: this.name, Key: key, VersionId, ...this.#customerKey() });
      return await Body?.transformToByteArray();
    } catch (thrown) {
      if (hasName(thrown, "NoSuchKey")) return undefined;
      throw thrown;
    }
  }

  async put(key: string, text: LongText, condition: Pick<PutObjectRequest, "IfNoneMatch"> = {}): Promise<void> {
    const { acl, skip_s3_checksum } = this.#settings;
    const client = await this.#connect();
    await client.putObject({
      Bucket: this.name,
      Key: key,
      Body: text,
      ContentType: "application/json",
      // The server is the judge of which canned ACLs there are.
      ACL: (acl || undefined) as ObjectCannedACL | undefined,
      ChecksumAlgorithm: skip_s3_checksum ? undefined : "SHA256",
      ...this.#encryption(),
      ...condition,
    });
  }

  /** False if the object exists, or another is creating it at this moment. */
  async putIfAbsent(key: string, text: string): Promise<boolean> {
    try {
      await this.put(key, text, { IfNoneMatch: "*" });
      return true;
    } catch (thrown) {
      if (hasName(thrown, "PreconditionFailed", "ConditionalRequestConflict")) return false;
      throw thrown;
    }
  }

  async delete(key: string): Promise<void> {
    await (await this.#connect()).deleteObject({ Bucket: this.name, Key: key });
  }

  async keys(prefix: string): Promise<readonly string[]> {
    const client = await this.#connect();
    const keys: string[] = [];
    let next: string | undefined;
    do {
      const page = await client.listObjectsV2({ Bucket: this.name, Prefix: prefix, ContinuationToken: next });
      for (const { Key } of page.Contents ?? []) if (Key) keys.push(Key);
      next = page.NextContinuationToken;
    } while (next);
    return keys;
  }

  #encryption(): Partial<PutObjectRequest> {
    const { encrypt, kms_key_id } = this.#settings;
    if (!encrypt) return {};
    if (kms_key_id) return { ServerSideEncryption: "aws:kms", SSEKMSKeyId: kms_key_id };
    return this.#customerKey() ?? { ServerSideEncryption: "AES256" };
  }

  #customerKey(): Pick<PutObjectRequest, "SSECustomerAlgorithm" | "SSECustomerKey"> | undefined {
    const { encrypt, sse_customer_key } = this.#settings;
    return encrypt && sse_customer_key
      ? { SSECustomerAlgorithm: "AES256", SSECustomerKey: sse_customer_key }
      : undefined;
  }

  #connect(): Promise<S3> {
    this.#client ??= import("@aws-sdk/client-s3").then(({ S3 }) =>
      quietly(
        () =>
          new S3({
            ...this.#access,
            forcePathStyle: this.#settings.use_path_style || this.#settings.force_path_style,
            // Many stores that speak S3 refuse the checksums that the SDK would add unasked.
            requestChecksumCalculation: "WHEN_REQUIRED",
            responseChecksumValidation: "WHEN_REQUIRED",
          }),
      ),
    );
    return this.#client;
  }
}
