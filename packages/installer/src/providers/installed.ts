import type { ProviderSource } from "@planwalk/addrs";
import { type Diagnostic, failed, hasErrors, type Outcome, ok, warning } from "@planwalk/diagnostics/internal";
import type { Place } from "../options.ts";
import { attempt, refuse } from "../refusal.ts";
import { userCacheDir } from "../settings/locations.ts";
import { readSettings } from "../settings/settings.ts";
import { contentHash, isVouchedFor } from "./hashes.ts";
import { LOCK_FILE, type Lock, readLockFile } from "./lock-file.ts";
import { executableIn, type InstalledProvider, packageDir, providersDir } from "./package.ts";

export function overrideWarning(source: ProviderSource, folder: string): Diagnostic {
  const detail = `dev_overrides takes ${source.text} from ${folder}. Its version and checksums are not checked.`;
  return warning("A provider is overridden", detail);
}

function overriddenProvider(source: ProviderSource, folder: string): InstalledProvider {
  const executable = executableIn(folder, source) ?? refuse(`${folder} has no terraform-provider-${source.type}.`);
  return { source, version: undefined, executable };
}

async function lockedProvider(place: Place, { source, version, hashes }: Lock): Promise<InstalledProvider | undefined> {
  const folder = packageDir(providersDir(place), source, version);
  const executable = executableIn(folder, source);
  if (executable && !isVouchedFor([await contentHash(folder, userCacheDir(place))], hashes)) {
    refuse(`The package in ${folder} matches no checksum in ${LOCK_FILE}. Run "planwalk init" to install it again.`);
  }
  return executable ? { source, version, executable } : undefined;
}

/**
 * Those of the `needed` providers, by default all that are locked, that are ready to start, whichever tool ran `init`.
 * A package that does not match the lock file is an error.
 */
export async function installedProviders(
  place: Place,
  needed?: readonly ProviderSource[],
): Promise<Outcome<readonly InstalledProvider[]>> {
  const settings = await readSettings(place);
  if (!settings.ok) return settings;
  const file = readLockFile(place.dir);
  if (!file.ok) return file;

  const { locks } = file.value;
  const providers: InstalledProvider[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const source of needed ?? [...locks.values()].map((lock) => lock.source)) {
    const override = settings.value.overrides.get(source.text);
    const lock = locks.get(source.text);
    const found = await attempt({ code: "cannot-use-a-provider", summary: `Cannot use ${source.text}` }, async () =>
      override ? overriddenProvider(source, override) : lock && lockedProvider(place, lock),
    );
    diagnostics.push(...found.diagnostics, ...(override ? [overrideWarning(source, override)] : []));
    if (found.ok && found.value) providers.push(found.value);
  }
  return hasErrors(diagnostics) ? failed(diagnostics) : ok(providers, diagnostics);
}
