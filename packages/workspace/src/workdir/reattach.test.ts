import { expect, test } from "vitest";
import { onDisk, summaries } from "../testing/projects.ts";
import { reattachedProviders } from "./reattach.ts";

const naming = (entry: object) => JSON.stringify({ "acme/thing": { Protocol: "grpc", Pid: 1, ...entry } });

test("a provider's own words say where it listens", () => {
  const read = reattachedProviders(naming({ ProtocolVersion: 6, Addr: { Network: "tcp", String: "[::1]:7" } }));
  expect(read.ok && [...read.value.values()]).toMatchObject([{ protocol: 6, address: { host: "::1", port: 7 } }]);
});

test.each(["{", "[]", '{"a/b/c/d":{}}', naming({}), naming({ Protocol: "netrpc" })])("%s is refused", (text) => {
  expect(summaries(reattachedProviders(text))).toEqual(["Invalid running provider"]);
});

test("a running provider is not installed, and one that has gone is an error", async () => {
  const main =
    'terraform {\n required_providers {\n thing = { source = "acme/thing" }\n}\n}\nresource "thing_a" "a" {}';
  const env = { TF_REATTACH_PROVIDERS: naming({ Addr: { Network: "unix", String: "/absent/socket" } }) };
  const { workspace } = await onDisk({ "main.tf": main }, { env });
  expect(await workspace.init()).toMatchObject({ ok: true, value: {} });
  expect(summaries(await workspace.plan())).toEqual(["Cannot reach the provider"]);
});
