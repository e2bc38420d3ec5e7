import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Backend, type BackendRequest, openBackend, type StatePaths } from "@planwalk/backends";
import { isConfigFile } from "@planwalk/configs";
import { error, type SourceFile } from "@planwalk/diagnostics";
import { type Block, evaluate, parseJsonBody, parseNative } from "@planwalk/hcl";
import { identical, isJsonObject, parseJson, stringValue } from "@planwalk/values";
import type { Job } from "../job.ts";
import { readOwnFile } from "../site/folder.ts";
import type { Site } from "../site/site.ts";

type Declaration = Pick<BackendRequest, "type" | "range"> & { readonly settings: Settings };
type Settings = NonNullable<BackendRequest["settings"]>;

const TOP_LEVEL = { attributes: [], blocks: [{ type: "terraform", labels: [] }] };
const STATE_BLOCKS = {
  attributes: [],
  blocks: [
    { type: "backend", labels: ["type"] },
    { type: "cloud", labels: [] },
    { type: "state_store", labels: ["type"] },
  ],
};

export function backendOf(job: Job, site: Site, rootFiles: readonly SourceFile[], paths?: StatePaths): Backend {
  if (site.options.files) job.fail("No state store", "A workspace opened with `files` needs the option `state`.");
  const declared = declarationIn(job, rootFiles);
  const request = { ...declared, dir: site.dir, paths: { ...paths, ...site.options.statePaths } };
  job.take(openBackend(request));
  const settings = withRecordedSettings(job, site, declared);
  if (!request.paths.state) refuseStrandedState(job, site, settings);
  return job.take(openBackend({ ...request, settings }));
}

/** Only the backend's block is read, so that the state commands work while the rest is being edited. */
function declarationIn(job: Job, files: readonly SourceFile[]): Declaration {
  const isOverride = (file: SourceFile) => /(^|_)override\.tf(\.json)?$/.test(file.name);
  const candidates = files.filter((file) => isConfigFile(file.name) && mayDeclare(file));
  const primary = candidates.filter((file) => !isOverride(file)).flatMap((file) => stateBlocksIn(job, file));
  const overrides = candidates.filter(isOverride).flatMap((file) => stateBlocksIn(job, file));
  if (primary.length > 1) job.check([error("Two backends", "A module can have only one.", primary[1]?.range)]);
  const block = overrides.at(-1) ?? primary[0];
  if (!block) return { type: "local", settings: new Map() };

  const type = block.type === "backend" ? (block.labels[0] ?? "") : block.type;
  if (type !== "local") return { type, range: block.range, settings: new Map() };
  const { attributes, diagnostics } = block.body.readAttributes();
  const evaluated = [...attributes.values()].map(({ name, range, expression }) => ({
    name,
    range,
    ...evaluate(expression),
  }));
  job.check([...diagnostics, ...evaluated.flatMap((setting) => setting.diagnostics)]);
  return { type, range: block.range, settings: new Map(evaluated.map((setting) => [setting.name, setting])) };
}

function mayDeclare(file: SourceFile): boolean {
  return /\bterraform\b/.test(file.text) && /\b(backend|cloud|state_store)\b/.test(file.text);
}

function stateBlocksIn(job: Job, file: SourceFile): readonly Block[] {
  const { body, diagnostics } = file.name.endsWith(".json") ? parseJsonBody(file) : parseNative(file);
  job.check(diagnostics);
  return body.readPartial(TOP_LEVEL).blocks.flatMap((terraform) => {
    const content = terraform.body.readPartial(STATE_BLOCKS);
    job.check(content.diagnostics);
    return content.blocks;
  });
}

/** Terraform's `init` records the backend in use, with what `-backend-config` added. The state is where that says. */
function withRecordedSettings(job: Job, site: Site, declared: Declaration): Settings {
  const path = join(site.dataDir, "terraform.tfstate");
  const text = readOwnFile(path);
  if (!text) return declared.settings;
  const record = parseJson(text);
  if (!record.ok || !isJsonObject(record.value)) job.fail("Damaged backend record", `${path} is not a JSON object.`);
  const { backend } = record.value;
  if (backend === undefined || !isJsonObject(backend)) return declared.settings;

  const refuse = (difference: string) =>
    job.fail(
      "The backend has changed",
      `This folder was initialised with ${difference}. Planwalk does not move a state between backends. Move it with "terraform init -migrate-state", or delete ${path} if it needs no moving.`,
    );
  if (backend.type !== declared.type) refuse(`the "${backend.type}" backend, which the configuration no longer names`);
  const settings = new Map(declared.settings);
  const recorded = backend.config !== undefined && isJsonObject(backend.config) ? backend.config : {};
  for (const [name, text] of Object.entries(recorded)) {
    if (typeof text !== "string") continue;
    const value = stringValue(text);
    if (!identical(settings.get(name)?.value ?? value, value)) refuse(`another "${name}" for the local backend`);
    settings.set(name, { value });
  }
  return settings;
}

/** A `path` that was added to a project with a state would otherwise start again from nothing. */
function refuseStrandedState(job: Job, site: Site, settings: Settings): void {
  const path = settings.get("path")?.value;
  if (path?.kind !== "string" || existsSync(resolve(site.dir, path.value))) return;
  if (!readOwnFile(join(site.dir, "terraform.tfstate"))) return;
  job.fail(
    "The state is not where the backend says",
    `The local backend names ${path.value}, which does not exist, but this folder has a terraform.tfstate. Move that file to the new path, or out of this folder if it is no longer needed.`,
  );
}
