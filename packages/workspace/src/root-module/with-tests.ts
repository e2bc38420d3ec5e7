import type { Config } from "@planwalk/configs/internal";
import { findTestFiles } from "../module-tests/discover.ts";
import type { TestDirectory } from "../module-tests/options.ts";
import type { Operation } from "../operation.ts";
import type { OperationOptions } from "../options.ts";
import { readConfig } from "../workdir/configuration.ts";
import type { Workdir } from "../workdir/workdir.ts";

/** For finding providers: its `modules` has those that tests name too, each with a root of its own. */
export async function configWithTests(
  op: Operation,
  workdir: Workdir,
  options: OperationOptions & TestDirectory,
): Promise<Config> {
  const testFiles = findTestFiles(op, workdir, options);
  if (testFiles.length === 0) return readConfig(op, workdir, options);
  const { asOneConfig, readSuite } = await import("../module-tests/load.ts");
  return asOneConfig(readSuite(op, workdir, options, testFiles));
}
