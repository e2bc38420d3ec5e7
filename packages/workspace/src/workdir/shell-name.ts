import { existsSync, realpathSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { Workdir } from "./workdir.ts";

/** A real folder by the name that `cd` reached it under, links included. Terraform shows that name to a configuration. */
export function shellName(dir: string, { PWD }: Workdir["env"]): string {
  return PWD && isAbsolute(PWD) && existsSync(PWD) && realpathSync.native(PWD) === dir ? PWD : dir;
}
