import { join } from "node:path";
import { formatPlace } from "@planwalk/diagnostics";
import { expect, test } from "vitest";
import { openStack } from "../index.ts";
import { onDisk } from "../testing/projects.ts";

const PLATFORM = `${process.platform}_${process.arch === "x64" ? "amd64" : process.arch}`;
const release = (version) => [
  `mirror/registry.terraform.io/acme/cloud/${version}/${PLATFORM}/terraform-provider-cloud`,
  version,
];
const required = (version) =>
  `required_providers {\ncloud = { source = "acme/cloud"${version ? `, version = "${version}"` : ""} }\n}`;

async function chosenFor(ofStack, ofModule) {
  const block = (name) => `component "${name}" {\nsource = "./m"\nproviders = { cloud = provider.cloud.main }\n}`;
  const { dir } = await onDisk({
    "main.tfcomponent.hcl": [required(ofStack), 'provider "cloud" "main" {}', block("a"), block("b")].join("\n"),
    "m/main.tf": `terraform {\n${required(ofModule)}\n}`,
    ...Object.fromEntries(["1.0.0", "2.0.0", "3.0.0"].map(release)),
  });
  const { value, diagnostics } = await (await openStack({ dir, env: {} })).init({ pluginDirs: [join(dir, "mirror")] });
  return [
    value?.["registry.terraform.io/acme/cloud"],
    diagnostics.map(({ severity, range }) => `${severity} ${range && formatPlace(range)}`),
  ];
}

test("the stack's version overrules a module's, with one warning at the module", async () => {
  expect(await chosenFor("~> 2.0", "1.0.0")).toEqual(["2.0.0", ["warning m/main.tf:3"]]);
});

test("a module that takes the stack's version has no warning", async () => {
  expect(await chosenFor("~> 2.0", ">= 1.0")).toEqual(["2.0.0", []]);
});

test("a module's version holds where the stack gives none", async () => {
  expect(await chosenFor(undefined, "1.0.0")).toEqual(["1.0.0", []]);
});
