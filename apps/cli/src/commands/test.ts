import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { operationOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";

/** A pipeline runs this in every folder. One without tests passes, and one with tests must never seem to. */
export async function test(invocation: Invocation): Promise<number> {
  const { dir, flags, view } = invocation;
  const folders = [".", flags.text("test-directory") ?? "tests"];
  const [file] = folders
    .filter((folder) => statSync(resolve(dir, folder), { throwIfNoEntry: false })?.isDirectory())
    .flatMap((folder) => readdirSync(resolve(dir, folder)).map((name) => join(folder, name)))
    .filter((path) => /\.tftest\.(hcl|json)$/.test(path));
  if (file) return view.fail("Unsupported command", `Planwalk does not support test files, such as ${file}.`);

  const workspace = await workspaceFor(invocation);
  return view.conclude(await workspace.configuration(operationOptions(invocation)), () => {
    const message = "There are no test files, so nothing was tested.";
    view.line(message);
    view.event("test_abstract", message, { test_abstract: {} });
    view.event("test_summary", message, {
      test_summary: { status: "pass", passed: 0, failed: 0, errored: 0, skipped: 0 },
    });
  });
}
