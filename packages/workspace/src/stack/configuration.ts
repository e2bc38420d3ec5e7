import { DEFAULT_WORKSPACE } from "@planwalk/backends/internal";
import type { ConfigSource } from "@planwalk/configs";
import { didYouMean, type Outcome, ok } from "@planwalk/diagnostics/internal";
import { decodeSource } from "@planwalk/installer/internal";
import {
  type Deployment,
  isComponentFile,
  isDeploymentFile,
  loadDeployments,
  loadStack,
  type StackConfig,
  type StackSource,
} from "@planwalk/stack-runtime/internal";
import type { Operation } from "../operation.ts";
import { languageOf, sourceOf } from "../workdir/configuration.ts";
import type { Workdir } from "../workdir/workdir.ts";

/** A folder that declares no deployment is one, which has no block. */
export type Chosen = Pick<Deployment, "name" | "inputs"> & Partial<Deployment>;

export function stackSourceOf(workdir: Workdir, modules: ConfigSource = sourceOf(workdir)): StackSource {
  const { folder } = workdir;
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

export function loadStackAt(op: Operation, workdir: Workdir, source = stackSourceOf(workdir)): Outcome<StackConfig> {
  return loadStack(source, languageOf(op, workdir));
}

export function loadDeploymentsAt(op: Operation, workdir: Workdir): Outcome<readonly Chosen[]> {
  const loaded = loadDeployments(stackSourceOf(workdir), languageOf(op, workdir));
  if (!loaded.ok) return loaded;
  const declared = [...loaded.value.values()];
  return ok(declared.length > 0 ? declared : [{ name: DEFAULT_WORKSPACE, inputs: new Map() }], loaded.diagnostics);
}

export function chooseDeployment(op: Operation, workdir: Workdir, wanted: string | undefined): Chosen {
  const all = op.take(loadDeploymentsAt(op, workdir));
  const names = all.map(({ name }) => name);
  const found = wanted === undefined && all.length === 1 ? all[0] : all.find(({ name }) => name === wanted);
  if (found) return found;
  if (wanted === undefined)
    op.fail("Choose a deployment", `This stack has ${names.join(", ")}. Name one with -deployment.`);
  const others = all[0]?.range
    ? `It has ${names.join(", ")}.${didYouMean(wanted, names)}`
    : "No *.tfdeploy.hcl file declares any.";
  return op.fail("No such deployment", `This stack has no deployment "${wanted}". ${others}`);
}
