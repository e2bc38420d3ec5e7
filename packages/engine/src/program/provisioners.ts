import type { ProvisionerBlock, Removed, Resource } from "@planwalk/configs/internal";
import { type Diagnostic, didYouMean, error } from "@planwalk/diagnostics/internal";
import type { Source } from "@planwalk/eval/internal";
import { CONNECTION_SCHEMA, type Provisioner } from "@planwalk/providers/internal";
import { type PreparedBody, prepareBody } from "@planwalk/schema";
import type { EngineHost } from "../basics/options.ts";

export interface PreparedProvisioner {
  readonly block: ProvisionerBlock;
  /** Absent when the host has none of that type. */
  readonly provisioner: Provisioner | undefined;
  readonly body: PreparedBody;
  readonly connection: PreparedBody | undefined;
}

export function prepareProvisioners(owner: Resource | Removed, host: EngineHost): PreparedProvisioner[] {
  return owner.provisioners.map((block) => {
    const provisioner = host.provisioners?.(block.type);
    const connection = block.connection && prepareBody(block.connection.body, CONNECTION_SCHEMA);
    return { block, provisioner, body: prepareBody(block.body, provisioner?.schema), connection };
  });
}

export function provisionerSources(provisioners: readonly PreparedProvisioner[]): Source[] {
  return provisioners.flatMap(({ body, connection }) => (connection ? [body, connection] : [body]));
}

/** What a resource's `connection` refers to is a dependency, even if no provisioner uses it. */
export function connectionSources({ connection }: Resource): Source[] {
  return connection ? [prepareBody(connection.body, CONNECTION_SCHEMA)] : [];
}

export function unknownProvisioner({ type, range }: ProvisionerBlock): Diagnostic {
  const hint = didYouMean(type, ["local-exec", "remote-exec", "file"]);
  return error("Unknown provisioner", `There is no provisioner "${type}".${hint}`, range);
}
