import { TERRAFORM_VERSION } from "@planwalk/configs/internal";
import { WRAPPERS_ONLY } from "@planwalk/render/internal";
import { workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { PLANWALK_VERSION } from "../version.ts";

const GO_NAMES: Readonly<Record<string, string>> = { win32: "windows", x64: "amd64", ia32: "386" };

export async function version(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const platform = [process.platform, process.arch].map((name) => GO_NAMES[name] ?? name).join("_");
  const workspace = await workspaceFor(invocation);
  const providers = view.take(await workspace.providerVersions()) || {};
  if (flags.isOn("json")) {
    const versions = { terraform_version: TERRAFORM_VERSION, planwalk_version: PLANWALK_VERSION };
    view.document({ ...versions, platform, provider_selections: providers, terraform_outdated: false }, "  ");
    return 0;
  }
  if (view.style.forWrappers) view.line(WRAPPERS_ONLY.version(TERRAFORM_VERSION));
  view.line(`Planwalk v${PLANWALK_VERSION}, compatible with Terraform v${TERRAFORM_VERSION}`);
  view.line(`on ${platform}`);
  for (const [source, version] of Object.entries(providers)) view.line(`+ provider ${source} v${version}`);
  return 0;
}
