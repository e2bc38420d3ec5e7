#!/usr/bin/env node
// A provider for the rows about actions and about `serveProvider`.
import { serveProvider } from "../../../packages/plugins/dist/index.js";
import { defineProvider } from "../../../packages/providers/dist/index.js";

const schema = { text: { type: "string", required: true } };
await serveProvider(
  defineProvider({
    resources: { notes_note: { schema, create() {} } },
    actions: { notes_announce: { schema, invoke: ({ text }, { progress }) => progress(`announced ${text}`) } },
  }),
);
