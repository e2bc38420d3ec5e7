import { parseModuleAddress } from "@planwalk/addrs";
import { attributeStep, fromPlain, nullValue, unknownValue } from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { renderPlan } from "../index.ts";
import { at, change, plan } from "../testing/samples.ts";

const render = (parts, color = false) => renderPlan(plan(parts), { color });
const named = (address, rest = {}) => ({ address: at(address), ...rest });
const output = (name, action, before, after, rest = {}) => ({
  name,
  action,
  before: fromPlain(before),
  after: fromPlain(after),
  ...{ sensitive: false, wasSensitive: false, deferred: false, ...rest },
});

const changes = [
  change(
    "read",
    undefined,
    { id: unknownValue() },
    named("data.x_server.a", { reason: "read_because_config_unknown" }),
  ),
  change("create", undefined, { id: unknownValue(), token: "t" }, named("x_server.b")),
  change("delete", { id: "1" }, undefined, named("x_server.c[2]", { reason: "delete_because_count_index" })),
  change("delete", { id: "2" }, undefined, named("x_server.d", { deposedKey: "00000001" })),
  change(
    "create-then-delete",
    { size: "s" },
    { size: "m" },
    named("x_server.e", { replacePaths: [[attributeStep("size")]] }),
  ),
  change(
    "no-op",
    { id: "3", size: "s" },
    { id: "3", size: "s" },
    named("x_server.f", { previousAddress: at("x_server.old") }),
  ),
  change("no-op", { size: "s" }, { size: "s" }, named("x_server.g", { importing: { id: "4" } })),
  change("forget", { id: "5" }, undefined, named("x_server.h")),
  change("no-op", { id: "6" }, { id: "6" }, named("x_server.quiet")),
];

test("every kind of change", () => {
  const outputs = [
    output("url", "create", null, unknownValue()),
    output("password", "update", "a", "b", { sensitive: true, wasSensitive: true }),
    output("same", "no-op", 1, 1),
    output("gone", "delete", 1, nullValue()),
  ];
  expect(render({ changes, outputs })).toMatchInlineSnapshot(`
    "Signs in this plan:
      + create
      - destroy
    +/- replace, creating first
     <= read
      . forget

    Planwalk will do the following:

      # data.x_server.a will be read during apply
      # (because some of its arguments are not known yet)
     <= data "x_server" "a" {
          + id = (known after apply)
        }

      # x_server.b will be created
      + resource "x_server" "b" {
          + id    = (known after apply)
          + token = (sensitive value)
        }

      # x_server.c[2] will be destroyed
      # (because count no longer reaches its index)
      - resource "x_server" "c" {
          - id = "1" -> null
        }

      # x_server.d (deposed object 00000001) will be destroyed
      # (an earlier replacement left it behind)
      - resource "x_server" "d" {
          - id = "2" -> null
        }

      # x_server.e must be replaced
    +/- resource "x_server" "e" {
          ~ size = "s" -> "m" # forces replacement
        }

      # x_server.old has moved to x_server.f
        resource "x_server" "f" {
            id   = "3"
            # (1 unchanged attribute hidden)
        }

      # x_server.g will be imported
      # (imported from id "4")
        resource "x_server" "g" {
            size = "s"
        }

      # x_server.h will be forgotten: it leaves the state, but is not destroyed
      . resource "x_server" "h" {
            id = "5"
        }

    Plan: 1 to import, 2 to add, 0 to change, 3 to destroy.
    Forgotten: 1 to leave the state, but not be destroyed.
    Moved: 1 to a new address.

    Changes to Outputs:
      - gone     = 1 -> null
      ~ password = (sensitive value)
      + url      = (known after apply)
    "
  `);
});

test("colour adds nothing but colour", () => {
  const coloured = render({ changes }, true);
  expect(coloured).toContain("\x1b[32m+\x1b[0m/\x1b[31m-\x1b[0m resource");
  expect(coloured.replaceAll("\x1b", "§").replace(/§\[\d+m/g, "")).toBe(render({ changes }));
});

test("without a schema nothing says what is secret, so no attribute is shown", () => {
  expect(render({ changes: [change("create", undefined, { token: "hush" })], schemas: () => undefined })).not.toContain(
    "hush",
  );
});

test("deferrals are grouped by root cause, and are never called no changes", () => {
  const file = { name: "main.tf", text: "\n\nfor_each = x" };
  const range = { file, start: 13, end: 14 };
  const zones = { kind: "for_each", subject: "x_server.a", range, unknowns: ["terraform_data.zones.output"] };
  const login = { kind: "provider_config", subject: "provider.x", range, unknowns: ["a.b.host", "a.b.port"] };
  const deferred = [
    {
      reason: "instance_count_unknown",
      change: change("create", undefined, {}, named("x_server.a[*]")),
      causes: [zones],
    },
    { reason: "deferred_prereq", change: change("no-op", {}, {}, named("x_server.b")), causes: [{ ...zones }, login] },
  ];
  const deferredModules = [{ address: parseModuleAddress("module.m[*]").value, causes: [zones] }];
  const outputs = [output("ids", "create", null, unknownValue(), { deferred: true })];
  expect(render({ deferred, deferredModules, outputs, complete: false })).toMatchInlineSnapshot(`
    "Deferred to a later round:

      for_each at main.tf:3 needs terraform_data.zones.output, which is known after apply; these 3 wait for it:
          ? x_server.a[*] (instances not known yet)
          ? x_server.b (no change so far)
          ? module.m[*] (instances not known yet)

      The provider configuration at main.tf:3 needs a.b.host and a.b.port, which are known after apply; this waits for it:
          ? x_server.b (no change so far)

    Plan: 0 to add, 0 to change, 0 to destroy.
    Deferred: 3 to plan again once this round is applied.

    Outputs that are stored only in a later round:
      + ids = (known after apply)
    "
  `);
  expect(render({ complete: false })).not.toMatch(/no changes/i);
  const many = Array.from({ length: 30 }, (_, key) => ({
    ...deferred[1],
    change: change("update", {}, {}, named(`a.b[${key}]`)),
  }));
  expect(render({ deferred: many })).toMatch(/these 30 wait for it:(\n.*\(update in place\)){20}\n +and 10 more/);
});

test("drift is shown where a change reads it, and all of it when only refreshing", () => {
  const drift = [change("update", { size: "s", hosts: ["a"] }, { size: "m", hosts: ["b"] })];
  const relevantAttributes = [{ resource: "x_server.web", path: [attributeStep("size")] }];
  expect(render({ drift })).toBe("No changes. Your infrastructure matches the configuration.\n");
  const relevant = render({ drift, relevantAttributes, changes });
  expect(relevant).toMatch(
    /x_server.web has changed\n.*\n +~ size += "s" -> "m"\n +# \(1 unchanged attribute hidden\)/,
  );
  expect(render({ drift, mode: "refresh-only" })).toMatch(/"a" -> "b".*"s" -> "m".*records these changes/s);
});

test("an instance's drift is shown if it is read by its key, and not if all instances are read at once", () => {
  const drift = [change("update", { size: "s" }, { size: "m" }, named("x_server.web[0]"))];
  const reading = (resource) => render({ drift, relevantAttributes: [{ resource, path: [] }], changes });
  expect(reading("x_server.web[0]")).toContain("has changed");
  expect(reading("x_server.web")).not.toContain("has changed");
});

test("a failed plan says so", () => {
  expect(render({ errored: true })).toMatch(/^Planning failed/);
});

test("for wrappers, drift stands between the two lines that they look for", () => {
  const drift = [change("update", { size: "s" }, { size: "m" })];
  expect(renderPlan(plan({ mode: "refresh-only", drift }), { color: false, forWrappers: true })).toMatch(
    /^Note: Objects have changed outside of Terraform\n.*x_server\.web.*\nUnless you have made equivalent changes to your configuration/s,
  );
});
