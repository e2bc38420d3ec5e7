import { evaluateBody, report, type Site } from "@planwalk/eval";
import { runProvisioner, type Subject } from "@planwalk/lifecycle";
import { type PreparedProvisioner, unknownProvisioner } from "../program/provisioners.ts";
import type { Run } from "../run/run.ts";

/** Runs provisioners in order until one fails. Each is evaluated at its turn, as it may read what the last one wrote. */
export async function provision(
  run: Run,
  subject: Subject,
  site: Site,
  provisioners: readonly PreparedProvisioner[],
): Promise<boolean> {
  for (const { block, provisioner, body, connection } of provisioners) {
    if (!provisioner) return report(site, [unknownProvisioner(block)]);
    const [config, connected] = await Promise.all([
      evaluateBody(site, body),
      connection && evaluateBody(site, connection),
    ]);
    if (!config || (connection && !connected)) return false;

    const { type, onFailure, range } = block;
    const step = { type, provisioner, onFailure, range, config: config.value, connection: connected?.value };
    if (!run.report(await runProvisioner(subject, step, run.options.signal))) return false;
  }
  return true;
}
