import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

test.each([
  ["planwalk ap", "apply\n"],
  ["planwalk -chdir=x state p", "pull\npush\n"],
  ["planwalk stack state pu", "pull\npush\n"],
  ["planwalk apply saved -auto", "-auto-approve\n"],
  ["planwalk -ch", "-chdir\n"],
  ["planwalk apply ", ""],
])("completes %s, up to the cursor, and runs nothing", async (line, stdout) => {
  const env = { COMP_LINE: `${line}rest`, COMP_POINT: `${line.length}` };
  expect(await project().planwalk("planwalk x y", { env })).toMatchObject({ exit: 0, stdout, stderr: "" });
});

test("installing twice adds one line, and uninstalling leaves the rest", async () => {
  const { dir, planwalk, read } = project({ ".bashrc": "alias é=ls" });
  const env = { HOME: dir };
  for (const _ of [1, 2]) await planwalk("-install-autocomplete", { env });
  expect(read(".bashrc")).toBe("alias é=ls\ncomplete -o default -C planwalk planwalk\n");
  await planwalk("-uninstall-autocomplete", { env });
  expect(read(".bashrc")).toBe("alias é=ls\n");
  expect((await planwalk("-install-autocomplete", { env: { HOME: `${dir}/none` } })).exit).toBe(1);
});
