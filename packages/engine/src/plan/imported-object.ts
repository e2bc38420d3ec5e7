import type { OrFailed } from "@planwalk/diagnostics/internal";
import { importObject } from "@planwalk/lifecycle/internal";
import type { Change } from "@planwalk/plans";
import { askedByProvider } from "../deferral/asked-by-provider.ts";
import { waitForUnknowns } from "../deferral/causes.ts";
import { type ProviderReadiness, READY } from "../deferral/unready-provider.ts";
import type { ImportRequest } from "../walk/import-requests.ts";
import type { Instance } from "../walk/instance.ts";
import type { Prior } from "./prior-object.ts";

export type Imported = Prior & Pick<Change, "importing">;

export async function importedObject(
  readiness: ProviderReadiness,
  { site, subject, provider }: Instance,
  request: ImportRequest,
): Promise<OrFailed<Imported>> {
  const { id, identity, isSensitive, blockedBy } = request;
  if (blockedBy) {
    const origin = { kind: "import_id", subject: subject.address.text, range: blockedBy.range } as const;
    const wait = waitForUnknowns(origin, blockedBy.unknowns, request.wait);
    return { importing: { unknown: true }, deferral: { reason: "resource_config_unknown", wait } };
  }
  const importing = { id, identity, isSensitive };
  const deferral = readiness(provider).unready ?? (request.wait && { reason: "deferred_prereq", wait: request.wait });
  if (deferral) return { importing, deferral };

  const imported = site.reporter.take(await importObject(subject, importing));
  if (!imported || !imported.deferred) return imported && { importing, object: imported.object };
  return { importing, deferral: askedByProvider(subject, imported.deferred, READY) };
}
