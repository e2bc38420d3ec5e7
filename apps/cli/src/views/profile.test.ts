import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Footer } from "../terminal/footer.ts";
import { project } from "../testing/project.ts";
import { criticalPath, traceOf } from "./profile.ts";
import { refreshStatus } from "./refresh-status.ts";

const span = (address, start, end) => ({ address, work: "create", start, end });
const SPANS = [span("a", 0, 2), span("b", 0, 5), span("c", 2, 6), span("d", 5, 9)];

test("the critical path leads back from the last call, through those that each waited for", () => {
  expect(criticalPath(SPANS).map(({ address }) => address)).toEqual(["b", "d"]);
});

test("calls that overlap lie in different lanes of the trace", () => {
  expect(JSON.parse(traceOf(SPANS)).traceEvents.map(({ tid }) => tid)).toEqual([1, 2, 1, 2]);
});

const CHAIN = `resource "terraform_data" "a" { input = sensitive("hush") }
resource "terraform_data" "b" { depends_on = [terraform_data.a] }
`;

test("-profile writes a trace without values, and is refused before any work if it cannot", async () => {
  const { planwalk, dir } = project({ "main.tf": CHAIN });
  expect((await planwalk("apply -auto-approve -profile=missing/trace.json")).exit).toBe(1);
  const { stdout } = await planwalk("apply -auto-approve -profile=trace.json");
  expect(stdout).toMatch(/Critical path:.*create terraform_data.a\n.*create terraform_data.b\n/s);
  const trace = readFileSync(join(dir, "trace.json"), "utf8");
  expect(JSON.parse(trace).traceEvents).toContainEqual(expect.objectContaining({ name: "create terraform_data.b" }));
  expect(trace).not.toContain("hush");
});

test("a plan with -minimal-refresh says how many objects it has not read, also when it is saved", async () => {
  const { planwalk } = project({ "main.tf": CHAIN });
  await planwalk("apply -auto-approve");
  expect((await planwalk("plan -minimal-refresh -out=plan")).stdout).toContain("2 objects were not read");
  expect((await planwalk("show plan")).stdout).toContain("2 objects were not read");
  expect((await planwalk("plan -minimal-refresh -refresh=false")).stderr).toContain("Conflicting flags");
});

test("the count of objects shows below other lines once a plan is long, and goes when all are read", () => {
  let [time, printed] = [0, ""];
  const footer = new Footer({ print: (text) => (printed += text) });
  const onRefresh = refreshStatus({ status: (text) => footer.show(text) }, () => time);
  onRefresh({ read: 1, remaining: 2 });
  time = 1000;
  onRefresh({ read: 2, remaining: 1 });
  footer.print("a line\n");
  onRefresh({ read: 3, remaining: 0 });
  const status = "Objects read: 2. Remaining: 1.";
  expect(printed.split("\r\x1b[K")).toEqual(["", status, `a line\n${status}`, ""]);
});
