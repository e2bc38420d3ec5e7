import { parseProviderSource } from "@planwalk/addrs/internal";
import { requiredProviders } from "@planwalk/configs";
import { lockProviders, mirrorProviders } from "@planwalk/installer/internal";
import type { TestDirectory } from "../module-tests/options.ts";
import type { Operation } from "../operation.ts";
import { toInstall, type Versions } from "../workdir/providers.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { type InstallingOptions, installOptions } from "./init.ts";
import { configWithTests } from "./with-tests.ts";

interface PlatformOptions extends Omit<InstallingOptions, "upgrade">, TestDirectory {
  /** Such as `linux_amd64`. By default this machine's. */
  readonly platforms?: readonly string[];
}

export interface LockProvidersOptions extends PlatformOptions {
  /** By default all that the configuration needs. */
  readonly sources?: readonly string[];
  /** A mirror on disk, to ask in place of the registries. */
  readonly folderMirror?: string;
  /** The address of a mirror, to ask in place of the registries. */
  readonly networkMirror?: string;
}

export interface MirrorProvidersOptions extends PlatformOptions {
  /** False to take the newest versions that will do, in place of the locked ones. */
  readonly usesLockFile?: boolean;
}

export async function lockFor(op: Operation, workdir: Workdir, options: LockProvidersOptions): Promise<Versions> {
  const config = await configWithTests(op, workdir, options);
  const { sources = [], platforms, folderMirror, networkMirror } = options;
  const needed = toInstall(op, workdir, requiredProviders(config));
  const named = sources.map((written) => {
    const { text } = op.take(parseProviderSource(written, config.root.module.dialect.registry));
    const requirement = needed.find(({ source }) => source.text === text);
    return requirement ?? op.fail("The provider is not needed", `The configuration does not use ${text}.`);
  });
  const request = { requirements: named.length > 0 ? named : needed, platforms, folderMirror, networkMirror };
  return op.take(await lockProviders({ ...installOptions(op, workdir, options), ...request }));
}

export async function mirrorFor(
  op: Operation,
  workdir: Workdir,
  target: string,
  options: MirrorProvidersOptions,
): Promise<Versions> {
  const config = await configWithTests(op, workdir, options);
  const { platforms, usesLockFile } = options;
  const request = { requirements: toInstall(op, workdir, requiredProviders(config)), target, platforms, usesLockFile };
  return op.take(await mirrorProviders({ ...installOptions(op, workdir, options), ...request }));
}
