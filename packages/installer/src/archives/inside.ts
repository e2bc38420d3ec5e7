import { join } from "node:path";
import { refuse } from "../refusal.ts";

/** Where an archive's entry goes. A name that could lead elsewhere, on any system, refuses the whole archive. */
export function placeInside(folder: string, name: string): string {
  if (/^([/\\]|[a-z]:)/i.test(name) || name.includes("\0") || name.split(/[/\\]/).includes("..")) {
    refuse(`The archive has an entry outside its own folder: ${JSON.stringify(name)}.`);
  }
  return join(folder, name);
}
