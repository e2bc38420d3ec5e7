import type { Diagnostic } from "@planwalk/diagnostics";
import { writeOnlyPaths } from "@planwalk/schema";
import { containsMark, formatPath, markedPaths, type Path, pathsEqual, type Value } from "@planwalk/values/internal";
import { instanceError, NOTHING_WRONG } from "../report.ts";
import type { Subject } from "../subject.ts";

const startsWith = (path: Path, prefix: Path) => pathsEqual(path.slice(0, prefix.length), prefix);

/** An ephemeral value may go only where nothing is kept: into a write-only attribute, or an ephemeral resource. */
export function checkEphemeralValues(subject: Subject, config: Value): readonly Diagnostic[] {
  if (!containsMark(config, "ephemeral") || subject.address.resource.mode === "ephemeral") return NOTHING_WRONG;
  const allowed = writeOnlyPaths(subject.schema.block, config);
  return markedPaths(config, "ephemeral")
    .filter((path) => !allowed.some((writeOnly) => startsWith(path, writeOnly)))
    .map((path) => {
      const detail =
        `${subject.address.text}${formatPath(path.slice(0, 1))} is kept in the plan and the state, ` +
        "so it cannot take an ephemeral value. Only a write-only attribute can.";
      return instanceError(subject, "Ephemeral value would be stored", detail, subject.rangeOf(path));
    });
}
