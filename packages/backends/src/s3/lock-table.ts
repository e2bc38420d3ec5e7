import type { DynamoDB } from "@aws-sdk/client-dynamodb";
import { hasName } from "@planwalk/diagnostics/internal";
import type { Credentials } from "./credentials.ts";
import { quietly } from "./quietly.ts";
import type { ClientOptions } from "./transport.ts";

/** An item has one of these beside its `LockID`: who holds a lock, or the MD5 of a state. */
type Field = "Info" | "Digest";

export class LockTable {
  readonly #name: string;
  readonly #options: ClientOptions & { readonly credentials: Credentials };
  #client: Promise<DynamoDB> | undefined;

  constructor(name: string, options: ClientOptions, credentials: Credentials) {
    this.#name = name;
    this.#options = { ...options, credentials };
  }

  async get(id: string, field: Field): Promise<string | undefined> {
    const client = await this.#connect();
    const { Item } = await client.getItem({ TableName: this.#name, Key: { LockID: { S: id } }, ConsistentRead: true });
    return Item && (Item[field]?.S ?? "");
  }

  async put(id: string, field: Field, text: string, condition?: string): Promise<void> {
    const Item = { LockID: { S: id }, [field]: { S: text } };
    await (await this.#connect()).putItem({ TableName: this.#name, Item, ConditionExpression: condition });
  }

  putIfAbsent(id: string, field: Field, text: string): Promise<boolean> {
    return this.put(id, field, text, "attribute_not_exists(LockID)").then(
      () => true,
      (thrown: unknown) => (hasName(thrown, "ConditionalCheckFailedException") ? false : Promise.reject(thrown)),
    );
  }

  async delete(id: string): Promise<void> {
    await (await this.#connect()).deleteItem({ TableName: this.#name, Key: { LockID: { S: id } } });
  }

  #connect(): Promise<DynamoDB> {
    this.#client ??= import("@aws-sdk/client-dynamodb").then(({ DynamoDB }) =>
      quietly(() => new DynamoDB(this.#options)),
    );
    return this.#client;
  }
}
