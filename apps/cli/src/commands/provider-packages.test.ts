import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

const requiring = (names: readonly string[]) =>
  `terraform {\nrequired_providers {\n${names.map((name) => `${name} = { source = "registry.test/acme/${name}" }\n`).join("")}}\n}`;

test("providers lock takes several platforms, and only the providers that are named", async () => {
  const { planwalk, read } = project({
    "main.tf": requiring(["widget", "other"]),
    "mirror/registry.test/acme/widget/1.0.0/linux_amd64/terraform-provider-widget": "one",
    "mirror/registry.test/acme/widget/1.0.0/darwin_arm64/terraform-provider-widget": "two",
  });
  const lock = "providers lock -fs-mirror=mirror -platform=linux_amd64 -platform=darwin_arm64";
  expect((await planwalk(lock)).stderr).toContain("Cannot lock registry.test/acme/other");
  expect((await planwalk(`${lock} registry.test/acme/unused`)).stderr).toContain("does not use");
  expect((await planwalk(`${lock} registry.test/acme/widget`)).stdout).toContain(
    "Locked registry.test/acme/widget 1.0.0",
  );
  expect(read(".terraform.lock.hcl").match(/h1:/g)).toHaveLength(2);
});

test("providers mirror needs a folder, and passes its platforms on", async () => {
  const { planwalk } = project({ "main.tf": requiring(["widget"]) });
  expect((await planwalk("providers mirror")).stderr).toContain("DIR");
  expect((await planwalk("providers mirror -platform=linux out")).stderr).toContain('"linux" is not a platform');
});
