import { expect, test } from "vitest";
import { s3Store } from "./store.ts";

test.each([0, 1, 2])("a write that ends after %i of its requests leaves a state that can be read", async (allowed) => {
  const items = new Map();
  let left = Infinity;
  const change =
    (apply) =>
    async (...args) => {
      if (left-- <= 0) throw new Error("killed");
      apply(...args);
    };
  const get = async (id) => items.get(id);
  const bucket = { name: "states", get, put: change((key, text) => items.set(key, text)) };
  const table = {
    get,
    put: change((id, _field, text) => items.set(id, text)),
    delete: change((id) => items.delete(id)),
  };
  const store = s3Store({ bucket, table, usesLockFile: false }, "app");
  await store.write("old");

  left = allowed;
  await expect(store.write("new")).rejects.toThrow("killed");
  expect(await store.read()).toBe(allowed < 2 ? "old" : "new");
});
