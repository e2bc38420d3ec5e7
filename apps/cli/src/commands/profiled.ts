import { resolve } from "node:path";
import type { Invocation } from "../command.ts";
import type { Progress } from "../views/progress.ts";

/** With `-profile`, times the calls that `command` shows through the progress that it hands to `watch`. */
export async function profiled(
  { flags, dir, view }: Invocation,
  command: (watch: (progress: Pick<Progress, "listeners">) => void) => Promise<number>,
): Promise<number> {
  const path = flags.text("profile");
  if (path === undefined) return command(() => {});
  const { writeFile } = await import("node:fs/promises");
  const write = (text: string) =>
    writeFile(resolve(dir, path), text).then(
      () => 0,
      ({ message }: Error) => view.fail("The profile cannot be written", message),
    );
  const { Profile, profileLines, traceOf } = await import("../views/profile.ts");
  if ((await write(traceOf([]))) !== 0) return 1;
  const started = performance.now();
  const elapsed = () => performance.now() - started;
  const profile = new Profile(elapsed);
  const status = await command(({ listeners }) => listeners.push(profile.onEvent));
  for (const line of ["", ...profileLines(profile.spans, elapsed()), "", `The trace is in ${path}.`]) view.line(line);
  return (await write(traceOf(profile.spans))) || status;
}
