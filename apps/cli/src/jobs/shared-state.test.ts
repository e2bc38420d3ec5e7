import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { planwalk, terraform } from "../../../../tooling/conformance/lib/cli.mjs";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { assignments, folderWith, SERVERS, type Settings, TOOLS_FOR, user } from "./testing/shared-project.ts";

const MAIN = `
variable "n" {}
output "n" { value = var.n }
resource "terraform_data" "object" {
  count = var.n
  provisioner "local-exec" { command = "touch reached; while [ -e hold ]; do sleep 0.02; done" }
}`;

const backendBlock = (type: string, settings: Settings) =>
  `terraform {\nbackend "${type}" {\n${assignments(settings)}}\n}`;

const CASES = [
  ["http", {}],
  ["pg", {}],
  ["s3", {}],
  ["s3", { use_lockfile: null, dynamodb_table: "locks" }],
] as const;

for (const [type, more] of CASES) {
  const name = `Terraform and Planwalk share a state and its lock on ${type} ${JSON.stringify(more)}`;
  testWith(
    ["terraform", ...TOOLS_FOR[type]],
    name,
    async () => {
      const settings = { ...(await SERVERS[type]()), ...more };
      const files = { "main.tf": MAIN, "backend.tf": backendBlock(type, settings) };
      const [theirs, ours] = [user(terraform, folderWith(files)), user(planwalk, folderWith(files))];
      const turns = [
        [ours, theirs],
        [theirs, ours],
      ] as const;
      for (const { does } of [ours, theirs]) await does("init");
      let objects = 0;
      const apply = () => `apply -auto-approve -no-color -var=n=${++objects}`;
      const plan = () => `plan -detailed-exitcode -no-color -var=n=${objects}`;

      async function takeTurns() {
        const files = [];
        for (const [holder, other] of turns) {
          const exit = await holder.whileIn(apply(), async () => {
            // Twice, because a refused run must not free the lock either.
            for (const _ of [1, 2]) expect(await other.does(plan(), 1)).toMatch(/lock.*\bID\b/s);
          });
          expect(exit).toBe(0);
          await other.does(plan());
          files.push(JSON.parse(await ours.does("state pull")));
        }
        expect(files[1].lineage).toBe(files[0].lineage);
        expect(files[1].serial).toBeGreaterThan(files[0].serial);
      }
      await takeTurns();

      for (const [holder, other] of turns) {
        await holder.whileIn(apply(), async (kill) => kill());
        // PostgreSQL's lock ends with its connection.
        const id = type !== "pg" && /\bID:?\s+([\da-f-]{36})/.exec(await other.does(plan(), 1))?.[1];
        if (id !== false) await other.does(`force-unlock -force ${id}`);
        await other.does(`${apply()} -lock-timeout=10s`);
      }

      const reader = `
      data "terraform_remote_state" "app" {
        backend = "${type}"
        config  = ${JSON.stringify(settings)}
      }
      output "n" { value = data.terraform_remote_state.app.outputs.n }`;
      expect(await user(planwalk, folderWith({ "main.tf": reader })).does("plan")).toContain(`n = "${objects}"`);
      if (type === "http") return;

      await ours.does("workspace new staging");
      await theirs.does("workspace select staging");
      objects = 0;
      await takeTurns();
      await theirs.does("workspace new theirs");
      await ours.does("workspace select theirs");
      await ours.does("workspace delete -force staging");
      expect(await theirs.does("workspace list")).not.toContain("staging");
    },
    180_000,
  );
}

for (const type of ["http", "pg", "s3"] as const) {
  testWith(
    ["terraform", ...TOOLS_FOR[type]],
    `either tool works in a folder that the other moved to ${type}`,
    async () => {
      const settings = await SERVERS[type]();
      // The block is hashed, so it has values of each kind. With the rest given as arguments, only the hash can match.
      const inBlock = {
        http: { retry_max: 3, skip_cert_verification: false, username: 'over\tridden "é\u00a0\u0001\\' },
        pg: { skip_index_creation: false },
        s3: {
          forbidden_account_ids: ["2", "1"],
          assume_role: { role_arn: "arn:aws:iam::123456789012:role/state", tags: { b: "1", a: "2" } },
        },
      }[type];
      for (const [first, second] of [
        [planwalk, terraform],
        [terraform, planwalk],
      ]) {
        const dir = folderWith({ "main.tf": MAIN, "more.tfbackend": assignments(settings) });
        const [mover, follower] = [user(first, dir), user(second, dir)];
        await mover.does("apply -auto-approve -var=n=1");
        const before = await mover.does("state show terraform_data.object[0]");
        writeFileSync(join(dir, "backend.tf"), backendBlock(type, inBlock));
        await mover.does("init -backend-config=more.tfbackend -force-copy");
        await follower.does("plan -detailed-exitcode -var=n=1");
        expect(await mover.does("state show terraform_data.object[0]")).toBe(before);
      }
    },
  );
}
