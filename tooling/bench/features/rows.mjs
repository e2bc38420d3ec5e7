// A row's steps, in order. Only `size` and `timed` are required.
//   service   is started             before   is applied by Planwalk     files   are written
//   init      and `first` are run    saved    commands print to files    timed   is the command, or `program`'s arguments
// `count` must then match `expected(size)` times in its output, in that of `look`, or in the file that these `wrote`.
// Without a `count`, the peer must print the same.
import { fileURLToPath } from "node:url";
import { initArgs } from "../../conformance/lib/cli.mjs";
import { startAzure } from "../../testing/clouds/azure.mjs";
import { startGoogle } from "../../testing/clouds/google.mjs";
import {
  announced,
  blocks,
  calls,
  ENCRYPTION,
  each,
  estate,
  identified,
  lines,
  manifests,
  NOTES,
  queues,
  regions,
  run,
  stack,
  WEB,
} from "./inputs.mjs";
import { backend, registry, servedProvider, startLocalHcp } from "./services.mjs";

const PLAN = "plan -no-color";
const APPLY = "apply -auto-approve -no-color";
const CREATED = /terraform_data\.\S+ will be created/g;
const UPDATED = /terraform_data\.\S+ will be updated/g;
const OBJECT = /terraform_data\./g;

/** So many matches for each unit of the size, and some more. */
const counts = (count, each, more = 0) => ({ count, expected: (size) => size * each + more });
const plus = (files, more) => (size) => ({ ...files(size), ...more(size) });

const fresh = { size: 500, files: estate(1) };
const edited = { size: 500, before: estate(1), files: estate(2) };
const savedPlan = { ...edited, first: "plan -out=tfplan" };
const library = (timed) => ({ program: fileURLToPath(new URL("library.mjs", import.meta.url)), timed });
const served = { peer: "terraform", service: servedProvider, init: ["init", "-plugin-dir=../plugins"], timed: APPLY };
const installing = {
  size: 5,
  peer: "terraform",
  service: registry,
  init: [],
  wrote: ".terraform.lock.hcl",
  ...counts(/"h1:/g, 1),
};
const stored = (...args) => ({
  ...{ size: 100, peer: "terraform", service: backend(...args), files: blocks, timed: APPLY },
  ...{ look: "state list", ...counts(OBJECT, 1) },
});
const records = (size) => ({ addresses: lines(size / 20, (i) => `terraform_data.record${i * 2}`) });
const newStack = { size: 200, init: ["stack", ...initArgs], files: stack(1) };
const oldStack = { ...newStack, before: stack(1) };
const ofManifests = (expression) => ({
  peer: "terraform",
  files: (size) => ({ text: manifests(size), input: expression }),
  input: "input",
  timed: "console",
});

export const rows = {
  why: { ...edited, timed: "why terraform_data.index", ...counts(/image will be replaced/g, 0.1) },
  "show-html": { ...savedPlan, timed: "show -html tfplan", ...counts(/image will be replaced/g, 0.1) },
  "show-markdown": { ...savedPlan, timed: "show -markdown tfplan", count: /\d+ to change/g, expected: () => 1 },
  "graph-plan": { ...savedPlan, timed: "graph -plan=tfplan", ...counts(/ -> /g, 1) },
  "minimal-refresh": { ...edited, timed: `${PLAN} -minimal-refresh`, ...counts(UPDATED, 0.9, 1) },
  profile: { ...edited, timed: `${PLAN} -profile=trace.json`, ...counts(UPDATED, 0.9, 1) },
  "console-plan": {
    ...{ ...fresh, peer: "terraform", input: "input", timed: "console -plan" },
    ...{ files: plus(estate(1), () => ({ input: "keys(module.service)" })), ...counts(/^ {2}"s\d+",$/gm, 0.1) },
  },
  modules: { size: 200, peer: "terraform", files: calls, timed: "modules -json", ...counts(/"key"/g, 1) },
  "state-identities": {
    ...{ size: 500, peer: "terraform", files: identified, timed: "state identities -json" },
    ...counts(/"name"/g, 1),
  },
  "state-settle": { ...edited, timed: "state settle", look: "state list", ...counts(OBJECT, 1, 1) },
  "metadata-functions": { size: 1, peer: "terraform", timed: "metadata functions -json", ...counts(/"zipmap"/g, 0, 1) },
  "generate-config": {
    size: 200,
    peer: "terraform",
    files: (size) => ({ "main.tf": lines(size, (i) => `import {\n  to = terraform_data.b${i}\n  id = "${i}"\n}`) }),
    timed: `${PLAN} -generate-config-out=generated.tf`,
    ...counts(/will be imported/g, 1),
  },
  "test-runs": {
    size: 20,
    peer: "terraform",
    files: (size) => ({
      ...blocks(20),
      "a.tftest.hcl": lines(size, (i) => run(i, "apply", `(terraform_data.b0.output == "small") != var.large`)),
    }),
    timed: "test -no-color",
    ...counts(/pass +r\d+|"r\d+"\.\.\. pass/g, 1),
  },
  "test-coverage": {
    size: 500,
    files: plus(blocks, () => ({ "a.tftest.hcl": lines(2, (i) => run(i, "plan", 'terraform_data.b0.input != ""')) })),
    timed: "test -coverage",
    ...counts(/^total .* 100%/gm, 0, 1),
  },
  "providers-lock": { ...installing, timed: "providers lock" },
  "providers-mirror": {
    ...installing,
    timed: "providers mirror ../mirror",
    look: "providers lock -fs-mirror=../mirror",
  },
  "from-module": {
    size: 200,
    peer: "terraform",
    init: [],
    files: (size) =>
      Object.fromEntries(each(size, (i) => [`../source/f${i}.tf`, `resource "terraform_data" "b${i}" {}`])),
    timed: [...initArgs, "-from-module=../source"],
    ...{ look: PLAN, ...counts(CREATED, 1) },
  },
  "providers-types": {
    size: 200,
    files: (size) => ({
      "main.tf": lines(
        size,
        (i) => `resource "aws_${["instance", "s3_bucket", "vpc", "wafv2_web_acl"][i % 4]}" "b${i}" {}`,
      ),
    }),
    first: "providers types",
    timed: "providers types",
    ...counts(/aws_s3_bucket"?:/g, 0, 1),
  },
  actions: { ...served, size: 100, files: announced, ...counts(/announced note/g, 1) },
  invoke: {
    ...{ ...served, size: 100, files: announced, timed: `${APPLY} -invoke=action.notes_announce.made` },
    ...counts(/announced note/g, 1),
  },
  "served-provider": {
    ...{ ...served, size: 200, look: "state list", ...counts(/notes_note/g, 1) },
    files: (size) => ({
      "main.tf": `${NOTES}\nresource "notes_note" "n" {\n  count = ${size}\n  text = count.index\n}`,
    }),
  },
  gcs: stored('backend "gcs"', startGoogle),
  azurerm: stored('backend "azurerm"', startAzure),
  cloud: stored("cloud", startLocalHcp, 'workspaces { name = "app" }'),

  encryption: {
    ...{
      size: 500,
      peer: "tofu",
      timed: `${PLAN} -out=tfplan -replace=terraform_data.b0`,
      ...counts(/1 to add, 0 to change, 1 to destroy/g, 0, 1),
    },
    before: plus(blocks, () => ({ "encryption.tf": ENCRYPTION })),
  },
  exclude: {
    ...fresh,
    peer: "tofu",
    files: plus(estate(1), records),
    timed: `${PLAN} -exclude-file=addresses`,
    ...counts(CREATED, 0.75),
  },
  "target-file": {
    ...fresh,
    peer: "tofu",
    files: plus(estate(1), records),
    timed: `${PLAN} -target-file=addresses`,
    ...counts(/record\d+\[\d\] will be created/g, 0.25),
  },
  enabled: {
    size: 500,
    peer: "tofu",
    files: (size) => blocks(size, (i) => `lifecycle { enabled = var.large && ${i % 2 === 0} }`),
    timed: PLAN,
    ...counts(CREATED, 0.5),
  },
  "provider-for-each": { size: 100, peer: "tofu", files: regions, timed: PLAN, ...counts(/will be created/g, 1) },
  "show-config": { size: 500, peer: "tofu", files: blocks, timed: "show -json -config", ...counts(/"address":/g, 1) },

  "stack-plan": { ...newStack, timed: `stack ${PLAN}`, ...counts(CREATED, 5) },
  "stack-apply": { ...newStack, timed: `stack ${APPLY}`, look: "stack state list", ...counts(OBJECT, 5) },
  "stack-destroy": {
    ...oldStack,
    timed: "stack destroy -auto-approve -no-color",
    ...counts(/terraform_data\.\S+ will be destroyed/g, 5),
  },
  "stack-target": {
    ...oldStack,
    files: stack(2),
    timed: `stack ${PLAN} -target=component.app`,
    ...counts(UPDATED, 1, 4),
  },
  "stack-moved": {
    ...oldStack,
    files: plus(stack(1, "site"), (size) => ({
      "moved.tfcomponent.hcl": lines(
        size / 4,
        (i) => `moved {\n  from = component.app["a${i}"]\n  to = component.site["a${i}"]\n}`,
      ),
    })),
    ...{ timed: `stack ${APPLY}`, look: "stack state list", ...counts(/component\.site/g, 1.25) },
  },
  "stack-all": {
    ...{ ...newStack, size: 10, timed: `stack ${PLAN} -all`, ...counts(CREATED, 40) },
    files: (size) => ({
      ...stack(1)(8),
      "all.tfdeploy.hcl": lines(size, (i) => `deployment "d${i}" { inputs = {} }`),
    }),
  },
  "stack-why": {
    ...oldStack,
    files: stack(2),
    timed: 'stack why component.app["a0"].terraform_data.server[0]',
    ...counts(/image will be replaced/g, 0, 2),
  },
  "stack-console": {
    ...oldStack,
    files: plus(stack(1), () => ({ input: "component.app" })),
    input: "input",
    timed: "stack console",
    ...counts(/address/g, 0.25),
  },
  "stack-state-list": { ...oldStack, timed: "stack state list", ...counts(OBJECT, 5) },
  "stack-state-show": {
    ...oldStack,
    timed: "stack state show -no-color component.base1.terraform_data.server[2]",
    ...counts(/slot += 2/g, 0, 2),
  },
  "stack-state-mv": {
    ...oldStack,
    timed: "stack state mv component.app component.site",
    look: "stack state list",
    ...counts(/component\.site/g, 1.25),
  },
  "stack-state-rm": {
    ...oldStack,
    timed: "stack state rm component.app",
    look: "stack state list",
    ...counts(OBJECT, 3.75),
  },
  "stack-state-settle": { ...oldStack, timed: "stack state settle", look: "stack state list", ...counts(OBJECT, 5) },

  runStack: {
    ...newStack,
    init: [],
    files: plus(stack(1), () => ({ "out.tfcomponent.hcl": WEB })),
    ...library("runStack"),
    ...counts(/^a\d+$/gm, 0.25),
  },
  mockResource: { size: 500, init: [], files: queues, ...library("mockResource"), ...counts(/delete-then-create/g, 1) },
  watchTests: {
    size: 500,
    files: plus(blocks, () => ({ "a.tftest.hcl": run(0, "plan", 'terraform_data.b0.input != ""') })),
    ...library("watchTests"),
    ...counts(/pass/g, 0, 2),
  },
  evaluateModule: { ...fresh, ...library("evaluateModule"), ...counts(OBJECT, 1, 1) },
  references: { ...fresh, ...library("references"), ...counts(OBJECT, 1) },
  evaluate: { ...fresh, ...library("evaluate"), ...counts(/^r\d+-\d$/gm, 0.5) },
  "plan.why": { ...edited, ...library("why"), ...counts(/^var\.image$/gm, 1, 1) },
  readPlan: {
    ...savedPlan,
    saved: { "plan.json": "show -json tfplan" },
    ...library("readPlan"),
    ...counts(/update/g, 0.9, 1),
  },
  readState: { ...edited, ...library("readState"), ...counts(OBJECT, 1, 1) },
  editFile: { size: 200, files: blocks, ...library("editFile"), ...counts(/triggers_replace/g, 1) },

  yamldecode: { size: 100, ...ofManifests('sha256(jsonencode(yamldecode(file("text"))))') },
  base64gzip: { size: 300, ...ofManifests('sha256(base64gzip(file("text")))') },
};
