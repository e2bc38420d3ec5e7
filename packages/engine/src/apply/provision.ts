import { ok } from "@planwalk/diagnostics";
import { evaluateBody, type Site } from "@planwalk/eval";
import { runProvisioners, type Subject } from "@planwalk/lifecycle";
import type { PreparedProvisioner } from "../program/block.ts";
import type { Run } from "../run/run.ts";
import { validateProvisioner } from "../validate/resource.ts";

/** Runs provisioners in order until one fails. Each is evaluated at its turn, as it may read what the last one wrote. */
export async function provision(
  run: Run,
  subject: Subject,
  site: Site,
  provisioners: readonly PreparedProvisioner[],
): Promise<boolean> {
  for (const prepared of provisioners) {
    const { block, provisioner, body, connection } = prepared;
    if (!provisioner) return validateProvisioner(site, prepared);
    const [config, connected] = await Promise.all([
      evaluateBody(site, body),
      connection && evaluateBody(site, connection),
    ]);
    if (!config || (connection && !connected)) return false;

    const evaluate = async () => ok({ config: config.value, connection: connected?.value });
    const step = { type: block.type, provisioner, onFailure: block.onFailure, range: block.range, evaluate };
    if (!run.report(await runProvisioners(subject, [step], run.options.signal))) return false;
  }
  return true;
}
