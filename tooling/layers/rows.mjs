// The packages in order. Each may import only those before it.

/** These are handed their files, time and randomness, so they also run in a browser. */
export const PORTABLE = [
  ...["diagnostics", "values", "addrs"],
  ...["hcl", "functions", "schema", "configs", "instances"],
  ...["states", "deferring", "plans", "providers", "render"],
  ...["eval", "lifecycle", "engine", "stack-runtime", "explain", "module-tests"],
];

const HOST = ["network", "plugins", "installer", "backends", "workspace", "temporal"];

export const ROWS = [
  ...[...PORTABLE, ...HOST].map((name) => `packages/${name}`),
  "apps/demo",
  "apps/examples",
  "apps/page",
  "apps/playground",
  "apps/cli",
];

/** Inside these packages the folders are layers too. */
export const FOLDERS = {
  "packages/eval": ["cells", "scope", "expressions", "declarations", "module", "graph", "trace", "inspect", "plain"],
  "packages/module-tests": ["files", "coverage", "providers", "run"],
  "packages/engine": [
    "basics",
    "program",
    "walk",
    "stored",
    "generate",
    "moves",
    "order",
    "deferral",
    "actions",
    "validate",
    "plan",
    "apply",
  ],
};

/** Where files may import each other, because the grammar or the types are recursive. Each is the start of their paths. */
export const CIRCLES = ["packages/hcl/src/parse/", "packages/hcl/src/evaluate/", "packages/values/src/conversion/"];
