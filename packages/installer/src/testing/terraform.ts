import { execFile } from "node:child_process";
import { offlineEnv, terraformPath } from "../../../../tooling/testing/tools.mjs";
import type { Place } from "../options.ts";

/** Gives "" after success, and otherwise what Terraform complained of. It leaves the test's servers free to answer. */
export function terraform({ dir, env }: Place, ...args: string[]): Promise<string> {
  return new Promise((resolve) => {
    const options = { cwd: dir, env: { PATH: process.env.PATH, ...offlineEnv, ...env } };
    execFile(terraformPath, [...args, "-no-color"], options, (failure) => resolve(failure?.message ?? ""));
  });
}
