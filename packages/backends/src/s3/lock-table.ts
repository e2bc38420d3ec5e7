import type { DynamoDB } from "@aws-sdk/client-dynamodb";
import { hasName } from "@planwalk/diagnostics/internal";
import type { Access } from "./access.ts";
import { quietly } from "./quietly.ts";

/** An item has one of these beside its `LockID`: who holds a lock, or the MD5 of a state. */
type Field = "Info" | "Digest";

export class LockTable {
  readonly #name: string;
  readonly #access: Access;
  #client: Promise<DynamoDB> | undefined;

  constructor(name: string, access: Access) {
    this.#name = name;
    this.#access = access;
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
      quietly(() => new DynamoDB(this.#access)),
    );
    return this.#client;
  }
}
