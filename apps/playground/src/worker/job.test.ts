import { expect, test } from "vitest";
import { EXAMPLES } from "../examples.ts";
import type { Files, Job } from "../messages.ts";
import { afterReply, newSession, type Session } from "../page/session.ts";
import { runJob } from "./job.ts";

async function after(action: Job["action"], files: Files, start: Session = newSession()): Promise<Session> {
  let session = start;
  await runJob(
    { action, files, world: start.world },
    { send: (reply) => (session = afterReply(session, structuredClone(reply))), pause: async () => {} },
  );
  return session;
}

test("every example converges without a warning, in the rounds that it is about", async () => {
  const rounds = [];
  for (const { files, before } of EXAMPLES) {
    const session = await after("converge", files, newSession(before));
    expect(session.report).toMatchObject({ problems: { items: [] }, plan: { applyable: false, complete: true } });
    rounds.push(session.rounds.length);
  }
  expect(rounds).toEqual([2, 4, 2, 1, 1]);
});

test("a failed apply keeps what was made, and points at what was not", async () => {
  const text = `resource "cloud_bucket" "a" { name = "a" }
resource "cloud_network" "b" {
  name = cloud_bucket.a.id
  zone_count = 9
}`;
  const { rounds, report } = await after("apply", { "main.tf": text });
  expect(rounds).toMatchObject([{ failed: true }]);
  expect(report.problems.items).toMatchObject([{ severity: "error", place: { file: "main.tf", line: 2 } }]);
  expect(report.plan.instances.map(({ status }) => status)).toEqual(["unchanged", "create"]);
});

test.each([
  ['resource "aws_vpc" "a" {}', "Provider not available"],
  ['variable "a" {}', "Variable needs a default"],
  ['terraform {\n  backend "s3" {}\n}', "Backend not used"],
])("what a page cannot have is pointed out: %s", async (text, summary) => {
  const { report } = await after("plan", { "main.tf": text });
  expect(report.problems.items).toMatchObject([{ summary, place: { file: "main.tf" } }]);
});

test("Apply all gives up on keys that are never known", async () => {
  const text = 'resource "terraform_data" "a" { for_each = toset([timestamp()]) }';
  const { report } = await after("converge", { "main.tf": text });
  expect(report.problems.items[0].detail).toContain("terraform_data.a[*]");
  expect(report.plan.complete).toBe(false);
});

test("a replacement that is owed to a deferred instance survives until the next job", async () => {
  const files = (version: number) => ({
    "main.tf": `resource "terraform_data" "version" { input = ${version} }
resource "terraform_data" "gate" { for_each = toset([tostring(terraform_data.version.output)]) }
resource "terraform_data" "app" {
  depends_on = [terraform_data.gate]
  lifecycle { replace_triggered_by = [terraform_data.version] }
}`,
  });
  const { report } = await after("apply", files(2), newSession(files(1)));
  expect(report.plan.instances).toContainEqual(
    expect.objectContaining({ address: "terraform_data.app", status: "replace" }),
  );
});

test("a removed block is still drawn, as destroyed", async () => {
  const { report } = await after(
    "plan",
    { "main.tf": "" },
    newSession({ "main.tf": 'resource "terraform_data" "a" {}' }),
  );
  expect(report.plan.instances).toMatchObject([{ block: "terraform_data.a", status: "destroy" }]);
});
