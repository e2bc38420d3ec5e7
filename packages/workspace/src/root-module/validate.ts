import { validate } from "@planwalk/engine/internal";
import { findTestFiles } from "../module-tests/discover.ts";
import type { TestDirectory } from "../module-tests/options.ts";
import type { Operation } from "../operation.ts";
import type { OperationOptions } from "../options.ts";
import { encryptionOf } from "../state/encryption.ts";
import { readConfig } from "../workdir/configuration.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { engineOptionsFor } from "./engine.ts";

export interface ValidateOptions extends OperationOptions, TestDirectory {
  /** False to leave out the test files. */
  readonly tests?: boolean;
}

export async function validateModule(op: Operation, workdir: Workdir, options: ValidateOptions): Promise<void> {
  // Loading a suite lets pass what only a called module may have, so the module is read as a root first.
  const config = readConfig(op, workdir, options);
  if (config.root.module.encryption) encryptionOf(op, workdir, config.root.files);
  const testFiles = options.tests === false ? [] : findTestFiles(op, workdir, options);
  if (testFiles.length > 0)
    return (await import("../module-tests/load.ts")).validateTests(op, workdir, options, testFiles);
  op.report(await validate((await engineOptionsFor(op, workdir, { config }, options)).options));
}
