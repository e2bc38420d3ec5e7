// No block of a stack names its backend, and the record of it is not in version control. Without this note, which is,
// a fresh checkout would start from an empty local state and plan to create everything again.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BackendChoice } from "@planwalk/backends";
import type { Job } from "../job.ts";
import { readOwnFile } from "../site/folder.ts";
import type { Site } from "../site/site.ts";

const NOTE = ".planwalk-stack-backend";
const VERSION = "v1 ";
const HEADING = "# The type of backend that holds this stack's states. Keep this file in version control.";

/** Only the type is noted, because the settings may hold a secret. The default place needs no note. */
export function noteBackend(site: Site, { type, settings }: BackendChoice): void {
  const path = join(site.dir, NOTE);
  if (type === "local" && !settings?.size) rmSync(path, { force: true });
  else if (readNote(site) !== VERSION + type) writeFileSync(path, `${HEADING}\n${VERSION}${type}\n`);
}

export function checkAgainstNote(job: Job, site: Site, record: BackendChoice | undefined): void {
  const note = readNote(site);
  if (note === undefined) return;
  const type = note.slice(VERSION.length);
  if (!note.startsWith(VERSION)) {
    job.fail("Unreadable note of the backend", `${NOTE} is damaged, or from a later version of Planwalk.`);
  } else if (type !== record?.type) {
    job.fail(
      "The backend is not initialised",
      `${NOTE} says that this stack's states are in the ${type} backend. Run "planwalk stack init -backend=${type}" with its settings.`,
    );
  }
}

function readNote(site: Site): string | undefined {
  return readOwnFile(join(site.dir, NOTE))?.replace(/#.*/g, "").trim();
}
