import { test } from "vitest";
import { COMPILERS, expectToCompile } from "../../../../tooling/testing/compile.mjs";

const USE = `
import { defineProvider } from "@planwalk/providers";
defineProvider({
  config: { region: { type: "string", default: "north" } },
  resources: {
    a_b: {
      schema: {
        name: { type: "string", required: true },
        id: { type: "string", computed: true },
        disks: { type: ["list", ["object", { size: "number" }]], required: true },
        rule: { nesting: "list", schema: { port: { type: "number" } } },
        only: { nesting: "single", schema: { on: { type: "bool", required: true } } },
      },
      create({ name, id, disks, rule, only }, { config }) {
        [name, config.region, disks[0].size.toFixed()] satisfies string[];
        [rule[0].port?.toFixed(), only?.on.valueOf()];
        // @ts-expect-error
        name satisfies number;
        // @ts-expect-error: it is not computed yet
        id satisfies string;
        return { id: name };
      },
      delete: ({ id }) => id.length,
      // @ts-expect-error
      update: () => ({ id: 1 }),
    },
  },
  dataSources: { a_c: { schema: { n: { type: "string", computed: true } }, read: ({ n }) => ({ n: n ?? "a" }) } },
  functions: { f: { parameters: { of: ["object", { a: "string" }] }, returns: "string", call: ({ of }) => of.a.trim() } },
});
`;

test.each(COMPILERS)(
  "%s infers a provider's types from its schemas",
  (compiler) => expectToCompile(compiler, { "use.mts": USE }),
  60_000,
);
