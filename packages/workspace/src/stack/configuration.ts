import { DEFAULT_WORKSPACE } from "@planwalk/backends";
import type { ConfigSource } from "@planwalk/configs";
import { didYouMean, type Outcome, ok } from "@planwalk/diagnostics";
import { decodeSource } from "@planwalk/installer";
import {
  type Deployment,
  isComponentFile,
  isDeploymentFile,
  loadDeployments,
  loadStack,
  type StackConfig,
  type StackSource,
} from "@planwalk/stack-runtime";
import type { Job } from "../job.ts";
import { languageOf, sourceOf } from "../site/configuration.ts";
import type { Site } from "../site/site.ts";

/** A folder that declares no deployment is one, which has no block. */
export type Chosen = Pick<Deployment, "name" | "inputs"> & Partial<Deployment>;

export function stackSourceOf(site: Site, modules: ConfigSource = sourceOf(site)): StackSource {
  const { folder } = site;
  return {
    read: (request) => modules.read(request),
    readStack(dir) {
      const paths = folder.listDirectory(dir).map((name) => (dir === "." ? name : `${dir}/${name}`));
      const names = paths.filter(
        (name) => (isComponentFile(name) || isDeploymentFile(name)) && folder.fileKind(name) !== "directory",
      );
      // A link to nothing is read as a file with a mistake, never as one that declares nothing.
      const textOf = (bytes: Uint8Array | undefined) =>
        bytes ? decodeSource(Buffer.from(bytes)) : "<link to a missing file>";
      return ok(names.map((name) => ({ name, text: textOf(folder.readFile(name)) })));
    },
  };
}

export function loadStackAt(job: Job, site: Site, source = stackSourceOf(site)): Outcome<StackConfig> {
  return loadStack(source, languageOf(job, site));
}

export function loadDeploymentsAt(job: Job, site: Site): Outcome<readonly Chosen[]> {
  const loaded = loadDeployments(stackSourceOf(site), languageOf(job, site));
  if (!loaded.ok) return loaded;
  const declared = [...loaded.value.values()];
  return ok(declared.length > 0 ? declared : [{ name: DEFAULT_WORKSPACE, inputs: new Map() }], loaded.diagnostics);
}

export function chooseDeployment(job: Job, site: Site, wanted: string | undefined): Chosen {
  const all = job.take(loadDeploymentsAt(job, site));
  const names = all.map(({ name }) => name);
  const found = wanted === undefined && all.length === 1 ? all[0] : all.find(({ name }) => name === wanted);
  if (found) return found;
  if (wanted === undefined)
    job.fail("Choose a deployment", `This stack has ${names.join(", ")}. Name one with -deployment.`);
  const others = all[0]?.range
    ? `It has ${names.join(", ")}.${didYouMean(wanted, names)}`
    : "No *.tfdeploy.hcl file declares any.";
  return job.fail("No such deployment", `This stack has no deployment "${wanted}". ${others}`);
}
