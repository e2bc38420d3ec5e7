import type { BlockBlobClient, RestError } from "@azure/storage-blob";
import { type Holder, holderIn } from "../lock-record.ts";

const RECORD = "terraformlockid";
const FOREVER = -1;

/** Gives nothing in place of a refusal with one of the service's error codes. */
async function unless<T>(codes: readonly string[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (thrown) {
    const { response, message } = thrown as Partial<RestError>;
    const code = response?.headers.get("x-ms-error-code");
    if (code && codes.includes(code)) return undefined;
    // The answer to a request for properties has no body, and so the library's error has no message.
    if (!response || message) throw thrown;
    throw new Error(`the server answered with status ${response.status}${code ? `: ${code}` : ""}`);
  }
}

/** The blob of one state. Its lease is the lock, and its metadata says who holds that. */
export class StateBlob {
  readonly #client: BlockBlobClient;

  constructor(client: BlockBlobClient) {
    this.#client = client;
  }

  /** A missing container is an error. */
  async read(): Promise<Buffer | undefined> {
    const body = (await unless(["BlobNotFound"], this.#client.download()))?.readableStreamBody;
    return body && (await import("node:stream/consumers")).buffer(body);
  }

  async write(content: string | Uint8Array, leaseId: string | undefined, keepsSnapshot: boolean): Promise<void> {
    const conditions = { leaseId };
    // An upload replaces the metadata too, and with it the lock's record.
    const before = await this.#properties();
    if (before && keepsSnapshot) await this.#client.createSnapshot({ conditions });
    const bytes = typeof content === "string" ? Buffer.from(content) : content;
    const blobHTTPHeaders = { blobContentType: "application/json" };
    await this.#client.upload(bytes, bytes.length, { conditions, blobHTTPHeaders, metadata: before?.metadata });
  }

  /** False if another holds the lease. Only a blob that exists can have one, so an empty one is made. */
  async lease(leaseId: string, record: string): Promise<boolean> {
    if (!(await this.#properties())) {
      const making = this.#client.upload("", 0, { conditions: { ifNoneMatch: "*" } });
      await unless(["BlobAlreadyExists", "ConditionNotMet", "LeaseIdMissing"], making);
    }
    const lease = this.#client.getBlobLeaseClient(leaseId);
    if (!(await unless(["LeaseAlreadyPresent"], lease.acquireLease(FOREVER)))) return false;
    try {
      await this.#setRecord(leaseId, record);
      return true;
    } catch (thrown) {
      // Without its record nobody could learn the lease's ID.
      await lease.releaseLease();
      throw thrown;
    }
  }

  async release(leaseId: string): Promise<void> {
    await this.#setRecord(leaseId, undefined);
    await this.#client.getBlobLeaseClient(leaseId).releaseLease();
  }

  /** Nothing if there is no lease. One that was taken by other means has no holder. */
  async currentLease(): Promise<{ readonly holder?: Holder } | undefined> {
    const { leaseStatus, metadata } = (await this.#properties()) ?? {};
    if (leaseStatus !== "locked") return undefined;
    return { holder: holderIn(Buffer.from(metadata?.[RECORD] ?? "", "base64").toString()) };
  }

  async delete(leaseId: string | undefined): Promise<void> {
    await unless(["BlobNotFound"], this.#client.delete({ conditions: { leaseId }, deleteSnapshots: "include" }));
  }

  async #setRecord(leaseId: string, record: string | undefined): Promise<void> {
    const { [RECORD]: _earlier, ...metadata } = (await this.#properties())?.metadata ?? {};
    if (record) metadata[RECORD] = Buffer.from(record).toString("base64");
    await this.#client.setMetadata(metadata, { conditions: { leaseId } });
  }

  #properties() {
    return unless(["BlobNotFound"], this.#client.getProperties());
  }
}
