import { expect, test } from "vitest";
import { defineProvider } from "../index.ts";

const withResource = (more) => ({ resources: { a_b: { schema: {}, create() {}, ...more } } });

test.each([
  [undefined, "definition must be an object"],
  [{ resource: {} }, 'Did you mean "resources"?'],
  [withResource({ create: undefined }), "resources.a_b.create is missing"],
  [withResource({ delet() {} }), 'Did you mean "delete"?'],
  [withResource({ read: {} }), "resources.a_b.read must be a function"],
  [withResource({ schema: { key: { type: "string", sensitve: true } } }), 'a_b.schema.key has no setting "sensitve"'],
  [{ config: { rule: { nesting: "map", schema: {} } } }, "config.rule.nesting must be"],
])("a mistake in a definition is named", (definition, words) =>
  expect(() => defineProvider(definition)).toThrow(words),
);
