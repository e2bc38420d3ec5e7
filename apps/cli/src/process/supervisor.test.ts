import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { pluginDir, terraformPath, testWith } from "../../../../tooling/testing/tools.mjs";
import { APPLY, GATED, gateReached, openGate, PLANWALK, start, until } from "../testing/process.ts";
import { project } from "../testing/project.ts";

test("Ctrl-C starts no new work, stores the state and releases the lock", async () => {
  const { dir, planwalk } = project(GATED);
  const { child, output, ended } = start(PLANWALK, APPLY, dir);
  await gateReached(dir);
  child.kill("SIGINT");
  await until(() => expect(output()).toContain("Interrupted"));
  openGate(dir);
  expect((await ended).exit).toBe(1);
  expect((await planwalk("state list")).stdout).toBe("terraform_data.early\nterraform_data.gate\n");
  expect((await planwalk("plan")).exit).toBe(0);
});

test("an apply finishes although no one reads its output", async () => {
  const { dir, read } = project(GATED);
  const { child, ended } = start(PLANWALK, APPLY, dir);
  await gateReached(dir);
  child.stdout.destroy();
  openGate(dir);
  expect((await ended).exit).toBe(0);
  expect(read("terraform.tfstate")).toContain('"late"');
});

testWith(["terraform"], "Planwalk and Terraform honour each other's lock, also after a snapshot", async () => {
  for (const [holder, other] of [
    [PLANWALK, terraformPath],
    [terraformPath, PLANWALK],
  ]) {
    const { dir, read } = project(GATED);
    const { ended } = start(holder, APPLY, dir);
    await gateReached(dir);
    await until(() => expect(read("terraform.tfstate")).toContain('"early"'));
    expect(await start(other, ["plan"], dir).ended).toMatchObject({ exit: 1, output: expect.stringMatching(/lock/) });
    openGate(dir);
    expect((await ended).exit).toBe(0);
    expect((await start(other, ["plan", "-detailed-exitcode"], dir).ended).exit).toBe(0);
  }
});

testWith(["terraform"], "a Terraform that waits for the lock never stores its work in a replaced file", async () => {
  const { dir, read } = project(GATED);
  const ours = start(PLANWALK, APPLY, dir);
  await gateReached(dir);
  const theirs = start(terraformPath, [...APPLY, "-lock-timeout=50s", "-replace=terraform_data.late"], dir);
  await until(() => expect(theirs.output()).toContain("state lock"));
  openGate(dir);
  expect((await ours.ended).exit).toBe(0);
  const { exit, output } = await theirs.ended;
  expect([exit, output.includes("Creating")]).toEqual([1, false]);
  expect(read("terraform.tfstate")).toContain('"late"');
});

test("two signals end a plan that is inside one endless expression", async () => {
  const loops = "[for a in local.r : length([for b in local.r : 0 if length([for c in local.r : 0 if c < 0]) < 0])]";
  const { dir } = project({
    "main.tf": `locals { r = concat([for n in range(10) : range(1000)]...) }\noutput "o" { value = ${loops} }`,
  });
  const { child, output, ended } = start(PLANWALK, ["plan"], dir);
  await until(() => statSync(join(dir, ".terraform.tfstate.lock.info")));
  child.kill("SIGTERM");
  await until(() => expect(output()).toContain("Interrupted"));
  child.kill("SIGTERM");
  expect((await ended).exit).toBe(1);
});

test("running out of memory says what is safe, and the next command recovers what had finished", async () => {
  const { dir, planwalk } = project({
    "main.tf": `
      resource "terraform_data" "early" { input = 1000 }
      output "large" { value = [for a in range(terraform_data.early.output) : [for b in range(1000) : { a = "\${a}-\${b}" }]] }`,
  });
  const { exit, output } = await start(process.execPath, ["--max-old-space-size=48", PLANWALK, ...APPLY], dir).ended;
  expect([exit, output]).toEqual([1, expect.stringMatching(/Error: Out of memory.*state is safe.*NODE_OPTIONS/s)]);
  expect(output).not.toContain("FATAL");
  expect((await planwalk("state list")).stdout).toBe("terraform_data.early\n");
});

test("so it does when one allocation is too large for Node to survive", async () => {
  const copies = Array.from({ length: 40 }, (_, n) => `copy${n} = upper("${n}\${local.text}")`);
  const { dir } = project({ "main.tf": `locals {\ntext = format("%60000000s", "x")\n${copies.join("\n")}\n}` });
  const { exit, output } = await start(process.execPath, ["--max-old-space-size=256", PLANWALK, "plan"], dir).ended;
  expect([exit === 0, output.match(/Error: Out of memory/g)?.length]).toEqual([false, 1]);
});

testWith(
  ["provider:time"],
  "under nohup a hang-up stops neither the apply, its providers nor its commands",
  async () => {
    const { dir, planwalk } = project({
      ...GATED,
      "time.tf":
        'resource "time_static" "first" {}\nresource "time_static" "last" { depends_on = [terraform_data.gate] }',
    });
    await planwalk(`init -plugin-dir=${pluginDir}`);
    const { child, output, ended } = start("nohup", [PLANWALK, ...APPLY], dir, { detached: true });
    await gateReached(dir);
    await until(() => expect(output()).toContain("time_static.first: created"));
    process.kill(-Number(child.pid), "SIGHUP");
    openGate(dir);
    expect(await ended).toMatchObject({ exit: 0, output: expect.stringContaining("5 added") });
  },
);

/** Runs a command on a terminal of its own, under a shell that outlives that and notes the exit status. */
function onTerminal(args: readonly string[], dir: string) {
  const command = `trap : HUP; '${PLANWALK}' ${args.join(" ")}; echo $? > status`;
  const terminal = spawn("script", ["-qfc", command, "/dev/null"], {
    cwd: dir,
    env: { ...process.env, SHELL: "/bin/sh" },
  });
  onTestFinished(() => void terminal.kill("SIGKILL"));
  return terminal;
}

const onLinux = test.runIf(process.platform === "linux");

onLinux(
  "when its terminal closes, an apply stores the state, unlocks and ends, however many hang-ups come",
  async () => {
    const noting = GATED["main.tf"].replace("touch reached", () => "echo $PPID > pid; touch reached");
    const { dir, read } = project({ "main.tf": noting });
    const terminal = onTerminal(APPLY, dir);
    await gateReached(dir);
    const pid = Number(read("pid"));
    // Stopped, so that it cannot have ended before the terminal has.
    process.kill(pid, "SIGSTOP");
    terminal.kill("SIGKILL");
    await once(terminal, "exit");
    for (const signal of ["SIGHUP", "SIGTERM", "SIGCONT"]) process.kill(pid, signal);
    await until(() => expect(read("status")).toBe("1\n"));
    expect(read("terraform.tfstate")).toMatch(/"early".*"gate"/s);
    expect(readdirSync(dir).filter((name) => /lock\.info|journal/.test(name))).toEqual([]);
  },
);

onLinux("when its terminal closes at the question, nothing is applied and the lock is free", async () => {
  const { dir, read } = project(GATED);
  const terminal = onTerminal(["apply"], dir);
  let shown = "";
  terminal.stdout.on("data", (text) => {
    shown += text;
  });
  await until(() => expect(shown).toContain("to go ahead"));
  terminal.kill("SIGKILL");
  await until(() => expect(read("status")).toBe("1\n"));
  expect(readdirSync(dir).filter((name) => /lock\.info|reached/.test(name))).toEqual([]);
});

onLinux("what is typed after the approval is left for a program that asks on the terminal", async () => {
  const { dir, read } = project({
    "main.tf": `resource "terraform_data" "a" {
      provisioner "local-exec" { command = "touch reached; head -n 1 /dev/tty > heard" }
    }`,
  });
  const terminal = onTerminal(["apply"], dir);
  let shown = "";
  terminal.stdout.on("data", (text) => (shown += text));
  // What is typed before the question is dropped.
  await until(() => expect(shown).toContain('Type "yes"'));
  terminal.stdin.write("yes\r");
  await gateReached(dir);
  terminal.stdin.write("123456\r");
  await until(() => expect([read("heard"), read("status")]).toEqual(["123456\n", "0\n"]));
});
