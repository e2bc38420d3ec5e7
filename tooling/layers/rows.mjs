// The packages in order. Each may import only those before it.

/** These are handed their files, time and randomness, so they also run in a browser. */
export const PORTABLE = [
  ...["diagnostics", "values", "addrs"],
  ...["hcl", "functions", "schema", "configs", "instances"],
  ...["states", "deferring", "plans", "providers", "render"],
  ...["eval", "lifecycle", "engine", "stack-runtime"],
];

const HOST = ["network", "plugins", "installer", "backends", "workspace"];

export const ROWS = [
  ...[...PORTABLE, ...HOST].map((name) => `packages/${name}`),
  "apps/demo",
  "apps/examples",
  "apps/playground",
  "apps/cli",
];
