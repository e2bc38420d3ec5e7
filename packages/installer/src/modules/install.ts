import { type ConfigSource, type ModuleRequest, moduleSourceKind } from "@planwalk/configs/internal";
import { type Diagnostic, failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import { Client } from "../network/client.ts";
import type { InstallOptions } from "../options.ts";
import { attempt } from "../refusal.ts";
import { readSettings } from "../settings/settings.ts";
import { writeWhole } from "../staging.ts";
import { readModule } from "./disk-source.ts";
import { type Download, downloader } from "./downloader.ts";
import { currentRecord, formatManifest, keyOf, type ModuleRecord, manifestPath, readManifest } from "./manifest.ts";
import { atCall, mayHoldSecret } from "./secrets.ts";

const LISTING = { code: "cannot-list-the-modules", summary: "Cannot list the modules" };

interface Installation {
  readonly options: InstallOptions;
  readonly manifest: Map<string, ModuleRecord>;
  /** The keys that this run has downloaded. */
  readonly fresh: Set<string>;
}

/** Serves what is installed and notes what is not. Local modules enter the manifest too, since Terraform wants them. */
function surveyingSource({ options, manifest, fresh }: Installation, missing: ModuleRequest[]): ConfigSource {
  function findRemote(request: ModuleRequest): Outcome<ModuleRecord> {
    const record = currentRecord(options, manifest, request);
    if (fresh.has(keyOf(request)) || (record.ok && !options.upgrade)) return record;
    missing.push(request);
    return failed([]);
  }
  return {
    read(request) {
      const { source = "" } = request;
      const files = readModule(options, request, findRemote);
      const isLocal = source === "" || moduleSourceKind(source) === "local";
      if (files.ok && isLocal) manifest.set(keyOf(request), { source, dir: files.value.dir });
      return files;
    },
  };
}

function save({ options, manifest }: Installation): Promise<void> {
  const hasSecrets = [...manifest.values()].some(({ source }) => mayHoldSecret(source));
  return writeWhole(manifestPath(options), formatManifest(manifest), hasSecrets ? 0o600 : undefined);
}

async function installOne(request: ModuleRequest, download: Download, installation: Installation) {
  const key = keyOf(request);
  const { diagnostics } = await attempt(
    { code: "cannot-install-a-module", summary: `Cannot install ${request.path.text}` },
    async () => {
      // The manifest never describes a folder that is being replaced, so a killed run is simply done again.
      const record = await download(request, async () => {
        if (installation.manifest.delete(key)) await save(installation);
      });
      installation.manifest.set(key, record);
      installation.fresh.add(key);
      await save(installation);
    },
  );
  return diagnostics.map((diagnostic) => atCall(diagnostic, request));
}

/**
 * Installs every remote module that `load` asks its source for. A module's own calls are known only once it is there,
 * so `load` runs again until it lacks nothing, and its last result is given.
 */
export async function installModules<T>(
  options: InstallOptions,
  load: (source: ConfigSource) => T,
): Promise<Outcome<T>> {
  const stored = readManifest(options);
  // A damaged manifest only means that everything is downloaded again.
  const before = stored.ok ? stored.value : new Map<string, ModuleRecord>();
  const installation: Installation = { options, manifest: new Map(before), fresh: new Set() };
  const diagnostics: Diagnostic[] = [];
  let download: Download | undefined;
  for (;;) {
    const missing: ModuleRequest[] = [];
    const loaded = load(surveyingSource(installation, missing));
    if (missing.length === 0) {
      const { manifest } = installation;
      const isNews = manifest.size > 1 && formatManifest(manifest) !== formatManifest(before);
      if (isNews) diagnostics.push(...(await attempt(LISTING, () => save(installation))).diagnostics);
      return hasErrors(diagnostics) ? failed(diagnostics) : ok(loaded, diagnostics);
    }
    if (!download) {
      const settings = await readSettings(options);
      if (!settings.ok) return settings;
      diagnostics.push(...settings.diagnostics);
      download = downloader(options, new Client(options, settings.value));
    }
    for (const request of missing) {
      diagnostics.push(...(await installOne(request, download, installation)));
      if (options.signal?.aborted) break;
    }
    if (hasErrors(diagnostics)) return failed(diagnostics);
  }
}
