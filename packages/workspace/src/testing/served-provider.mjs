// A provider executable that keeps each note in a file of the working folder. It uses the built packages.
import * as fs from "node:fs";
import { serveProvider } from "@planwalk/plugins";
import { defineProvider } from "@planwalk/providers";

function store({ name, text }) {
  if (text === "fail") throw new Error("the disk is füll");
  fs.writeFileSync(`${name}.note`, text);
}

await serveProvider(
  defineProvider({
    config: { prefix: { type: "string", default: "n" } },
    resources: {
      notes_note: {
        schema: {
          name: { type: "string", required: true, replace: true },
          text: { type: "string", default: "empty" },
          key: { type: "string", sensitive: true },
          extra: { type: "dynamic" },
          labels: { type: ["map", "string"] },
          id: { type: "string", computed: true },
          rule: { nesting: "list", schema: { port: { type: "number" } } },
        },
        create(note, { config }) {
          store(note);
          return { id: `${config.prefix}-${note.name}` };
        },
        read: ({ name }) => (fs.existsSync(`${name}.note`) ? { text: fs.readFileSync(`${name}.note`, "utf8") } : null),
        update: store,
        delete: ({ name }) => fs.rmSync(`${name}.note`),
        import: (name) => ({ name, id: `found-${name}` }),
      },
    },
    dataSources: {
      notes_author: { schema: { name: { type: "string", computed: true } }, read: () => ({ name: "me" }) },
    },
    functions: { shout: { parameters: { text: "string" }, returns: "string", call: ({ text }) => `${text}!` } },
  }),
);
