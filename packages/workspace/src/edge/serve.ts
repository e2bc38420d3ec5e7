import type { ProviderFactory } from "@planwalk/providers";

/** Makes this process a provider executable for Terraform, OpenTofu or Planwalk, until the tool is done with it. */
export async function serveProvider(provider: ProviderFactory): Promise<void> {
  return (await import("@planwalk/plugins")).serveProvider(provider);
}
