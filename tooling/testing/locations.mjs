// Finds the programs that some tests need. tooling/install-test-tools.sh installs all of them.
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

export const referenceDir = process.env.PLANWALK_REFERENCE || join(homedir(), ".cache/planwalk-reference");

/** What `init -plugin-dir` takes. */
export const pluginDir = join(referenceDir, "plugins");

export const terraformPath = join(referenceDir, "bin/terraform");

export const tofuPath = join(referenceDir, "bin/tofu");

export const temporalPath = join(referenceDir, "bin/temporal");

export const motoPath = join(referenceDir, "moto/bin/moto_server");

export const motoPythonPath = join(referenceDir, "moto/bin/python");

/** Keeps Terraform and the providers off the network and away from the user's own settings. */
export const offlineEnv = {
  AWS_EC2_METADATA_DISABLED: "true",
  CHECKPOINT_DISABLE: "1",
  FORCE_COLOR: undefined,
  NODE_EXTRA_CA_CERTS: undefined, // where it is set, Node takes three times as long to start
  TF_CLI_CONFIG_FILE: "/dev/null",
  TF_IN_AUTOMATION: "1",
};

const childrenOf = (dir) => (existsSync(dir) ? readdirSync(dir).map((name) => join(dir, name)) : []);

/** The executable of a provider in the `hashicorp` namespace, such as "tls". */
export function providerPath(type) {
  const versions = childrenOf(join(pluginDir, "registry.terraform.io/hashicorp", type));
  return versions
    .flatMap(childrenOf)
    .flatMap(childrenOf)
    .find((path) => path.includes(`terraform-provider-${type}`));
}

export function sshdPath() {
  return [join(referenceDir, "bin/sshd"), "/usr/sbin/sshd"].find(existsSync);
}

/** The folder that holds `initdb`, `postgres` and `psql`. */
export function postgresDir() {
  const debian = childrenOf("/usr/lib/postgresql").map((version) => join(version, "bin"));
  return [join(referenceDir, "bin"), ...debian].find((dir) => existsSync(join(dir, "initdb")));
}

export function chromiumPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return ["chromium", "chromium-browser"].flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync);
}

function isInstalled(tool) {
  if (tool.startsWith("provider:")) return providerPath(tool.slice("provider:".length)) !== undefined;
  if (tool === "terraform") return existsSync(terraformPath);
  if (tool === "tofu") return existsSync(tofuPath);
  if (tool === "sshd") return sshdPath() !== undefined;
  if (tool === "postgres") return postgresDir() !== undefined;
  if (tool === "kubernetes")
    return ["kube-apiserver", "etcd"].every((name) => existsSync(join(referenceDir, "bin", name)));
  if (tool === "temporal") return existsSync(temporalPath);
  if (tool === "moto") return existsSync(motoPath);
  if (tool === "chromium") return chromiumPath() !== undefined;
  throw new Error(
    `"${tool}" is not a test tool. Use terraform, tofu, sshd, postgres, kubernetes, temporal, moto, chromium or provider:TYPE.`,
  );
}

export function missingTools(tools) {
  return tools.filter((tool) => !isInstalled(tool));
}

export const toolsAreRequired = process.env.PLANWALK_REQUIRE_TOOLS === "1";

export const HOW_TO_INSTALL = "Run tooling/install-test-tools.sh to get them.";
