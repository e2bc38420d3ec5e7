#!/usr/bin/env node
// A provider written in TypeScript's terms, served to any of the three tools.
import { defineProvider, serveProvider } from "../../../packages/workspace/dist/index.js";

const schema = { text: { type: "string", required: true } };
await serveProvider(
  defineProvider({
    resources: { notes_note: { schema, create() {} } },
    actions: { notes_announce: { schema, invoke: ({ text }, { progress }) => progress(`announced ${text}`) } },
  }),
);
