import { importInstance } from "@planwalk/engine";
import type { Job } from "../job.ts";
import type { RunOptions } from "../options.ts";
import type { Site } from "../site/site.ts";
import { stateIn } from "../state/open.ts";
import { storeOrRescue } from "../state/rescue.ts";
import { parseOneInstance } from "../state/select.ts";
import { prepareRun } from "./prepare.ts";

export async function importObject(job: Job, site: Site, text: string, id: string, options: RunOptions): Promise<void> {
  const address = job.take(parseOneInstance(text));
  if (address.resource.mode !== "managed") job.fail("Cannot import", `${address.text} is not a managed resource.`);
  const { engine, variables, session } = await prepareRun(job, site, options, "import");
  const { state, diagnostics } = await importInstance({
    ...engine.options,
    state: stateIn(session),
    variables,
    address,
    id,
  });
  job.check(diagnostics);
  job.check(await storeOrRescue(site, session, state));
}
