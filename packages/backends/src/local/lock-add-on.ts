import { createRequire } from "node:module";

export interface LockAddOn {
  /** A length of 0 means all the rest. It throws if another has the lock. */
  tryLock(descriptor: number, offset: number, length: number, isExclusive: boolean): void;
}

/** By its path, because on Alpine the package's loader looks for a build that it lacks. The one for Linux suits musl too. */
export function loadLockAddOn(): LockAddOn {
  const inPackage = createRequire(createRequire(import.meta.url).resolve("fs-native-extensions"));
  return inPackage(`./prebuilds/${process.platform}-${process.arch}/fs-native-extensions.node`);
}
