import * as fs from "node:fs";
import type { LongText } from "@planwalk/values";
import { writeFileAtomically } from "./atomic-file.ts";

/** Named as Terraform names it, but a second that has a backup already gives way to the next free one. */
export function writeDatedBackup(statePath: string, text: LongText): void {
  const pathAt = (second: number) => `${statePath}.${second}.backup`;
  let second = Math.floor(Date.now() / 1000);
  while (fs.existsSync(pathAt(second))) second++;
  writeFileAtomically(pathAt(second), text);
}
