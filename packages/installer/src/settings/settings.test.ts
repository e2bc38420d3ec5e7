import fc from "fast-check";
import { expect, test } from "vitest";
import { CannotInstall } from "../refusal.ts";
import { project } from "../testing/project.ts";
import { tokenFor } from "./credentials.ts";
import { readSettings } from "./settings.ts";
import { parseSettings } from "./syntax.ts";

const settingsIn = (rc: string) =>
  readSettings({ ...project({ rc }), env: { TF_CLI_CONFIG_FILE: "rc", BASE: "/base" } });

test("both syntaxes say the same", async () => {
  const native = `plugin_cache_dir = "\${BASE}/cache" // a comment
    /* and another */ host "Example.com:443" { services = { "modules.v1" = "/m/", } }
    provider_installation { direct { exclude = ["Acme/*"] } }`;
  const json = JSON.stringify({
    plugin_cache_dir: "$BASE/cache",
    host: { "example.com": { services: { "modules.v1": "/m/" } } },
    provider_installation: [{ direct: [{ exclude: ["acme/*"] }] }],
  });
  const value = {
    pluginCache: "/base/cache",
    services: new Map([["example.com", { "modules.v1": "/m/" }]]),
    methods: [{ kind: "direct", exclude: [["registry.terraform.io", "acme", "*"]] }],
  };
  expect([await settingsIn(native), await settingsIn(json)]).toMatchObject([{ value }, { value }]);
});

test.each([
  ['credentials "a" {\n token = "hush\n}', "syntax at"],
  ['credentials "a" {\n token = ["hush"] }', "must be a string"],
  ["provider_installation {\n oci_mirror {} }", "is not one of"],
  ['provider_installation {\n network_mirror { url = "http://me:hush@a/" } }', "https:"],
  ['provider_installation {\n direct { include = ["*/a"] } }', "not a pattern"],
  ['\nplugin_cache_dirs = "hush"', "no effect"],
])("a mistake is told with its line and no secret: %s", async (text, reason) => {
  const detail = (await settingsIn(text)).diagnostics[0]?.detail;
  for (const part of [reason, "rc:2"]) expect(detail).toContain(part);
  expect(detail).not.toContain("hush");
});

test("a token in the environment wins, and its name spells dots and dashes", async () => {
  const settings = await settingsIn('credentials "my-team.example" { token = "file" }');
  const token = (env = {}) => settings.ok && tokenFor("my-team.example", settings.value, env);
  expect(await token({ TF_TOKEN_example: "wider" })).toBe("file");
  expect(await token({ TF_TOKEN_My__team_example: "variable" })).toBe("variable");
});

test("any text is read or refused", () => {
  const text = fc.array(fc.constantFrom(..."{}[]=:,\n", "a", '"b"', '"', "/*", "#")).map((parts) => parts.join(" "));
  const neverCrashes = fc.property(text, (text) => {
    try {
      return parseSettings("rc", text).every(({ place }) => place.startsWith("rc:"));
    } catch (thrown) {
      return thrown instanceof CannotInstall;
    }
  });
  fc.assert(neverCrashes, { seed: 1, numRuns: 2000 });
});
