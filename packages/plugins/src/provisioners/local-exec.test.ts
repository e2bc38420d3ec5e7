import { mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { provision } from "../testing/provision.ts";
import { scratchFolder } from "../testing/support.ts";

test("a command runs in its folder, with the host's environment and its own", async () => {
  const cwd = realpathSync(scratchFolder());
  mkdirSync(join(cwd, "sub"));
  const config = {
    command: 'pwd; printf "%s %s" "$A" "$B"',
    working_dir: "sub",
    environment: { A: null, B: "$(own)" },
  };
  const { lines, problems } = await provision("local-exec", config, { cwd, env: { A: "host", B: "host" } });
  expect([problems, ...lines.slice(1)]).toEqual(["", join(cwd, "sub"), "host $(own)"]);
});

test("an interpreter gets the command as one argument, and quiet hides it", async () => {
  const config = { command: "console.error('a b')", interpreter: [process.execPath, "-e"], quiet: true };
  expect((await provision("local-exec", config)).lines).toEqual(["Executing a command, hidden by quiet = true", "a b"]);
});

test.each([
  [{ command: "echo hunter2; exit 3" }, "The command exited with status 3."],
  [{ command: "kill -TERM $$" }, "The command was ended by SIGTERM."],
  [{ command: "" }, "There is no command to run."],
  [{ command: "hunter2\0" }, "The interpreter could not be run: an argument holds a NUL character."],
  [{ command: "x", interpreter: ["hunter2"] }, "The interpreter could not be run: there is no such file or folder."],
  [{ command: "x", working_dir: "hunter2" }, "The working folder does not exist."],
])("a failure is told without the text that may be secret: %j", async (config, problem) => {
  expect((await provision("local-exec", config)).problems).toBe(problem);
});

test("cancelling ends the command", async () => {
  const { problems } = await provision("local-exec", { command: "echo begun; exec sleep 600" }, { cancelAt: "begun" });
  expect(problems).toContain("cancelled");
});

test("a command can open its standard streams by name, and their lines keep their order", async () => {
  const command = "set -e; echo one > /dev/stderr; echo two | tee /dev/stdout; echo three >> /dev/fd/2; echo four";
  const { lines, problems } = await provision("local-exec", { command });
  expect([problems, ...lines.slice(1)]).toEqual(["", "one", "two", "two", "three", "four"]);
});

test("an interpreter gets variables whose names no shell would keep", async () => {
  const config = { command: "console.log(process.env['a-b'])", interpreter: [process.execPath, "-e"] };
  expect((await provision("local-exec", { ...config, environment: { "a-b": "kept" } })).lines.at(-1)).toBe("kept");
});
