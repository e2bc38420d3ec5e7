declare module "fs-native-extensions" {
  /** An exclusive lock on the whole file, held until the descriptor is closed. False if another has it. */
  export function tryLock(descriptor: number): boolean;
}
