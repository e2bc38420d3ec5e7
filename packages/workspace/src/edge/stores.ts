import {
  type StatePaths,
  type StateStore,
  fileState as uncheckedFileState,
  memoryState as uncheckedMemoryState,
} from "@planwalk/backends";
import { checkArguments } from "./expect.ts";
import { FILE_STATE, MEMORY_STATE } from "./signatures.ts";

/** A state in a file, locked as Terraform locks it. Relative paths start from `dir`. */
export function fileState(path: string, options?: Omit<StatePaths, "state"> & { dir?: string }): StateStore {
  checkArguments("fileState", FILE_STATE, [path, options]);
  return uncheckedFileState(path, options);
}

/** A state that lasts as long as this object does. It starts empty, or as the text of a state file. */
export function memoryState(initial?: string): StateStore {
  checkArguments("memoryState", MEMORY_STATE, [initial]);
  return uncheckedMemoryState(initial);
}
