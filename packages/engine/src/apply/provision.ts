import { FAILED } from "@planwalk/diagnostics/internal";
import { evaluateBody, type Site, withCopiesMarked } from "@planwalk/eval/internal";
import { runProvisioner, type Subject } from "@planwalk/lifecycle/internal";
import { type PreparedProvisioner, unknownProvisioner } from "../program/provisioners.ts";

/** Runs provisioners in order until one fails. Each is evaluated at its turn, as it may read what the last one wrote. */
export async function provision(
  subject: Subject,
  site: Site,
  provisioners: readonly PreparedProvisioner[],
  signal: AbortSignal | undefined,
): Promise<boolean> {
  for (const { block, provisioner, body, connection } of provisioners) {
    if (!provisioner) return site.reporter.report([unknownProvisioner(block)]);
    const [config, connected] = await Promise.all([
      evaluateBody(site, body),
      connection && evaluateBody(site, connection),
    ]);
    if (!config || connected === FAILED) return false;

    const { type, onFailure, range } = block;
    const step = {
      type,
      provisioner,
      onFailure,
      range,
      config: withCopiesMarked(site, config.value),
      connection: connected?.value,
    };
    if (!site.reporter.report(await runProvisioner(subject, step, signal))) return false;
  }
  return true;
}
