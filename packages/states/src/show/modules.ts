import {
  type InstanceAddress,
  type ModuleAddress,
  type ProviderAddress,
  parentModule,
  ROOT_MODULE,
} from "@planwalk/addrs/internal";
import { compareStrings, type Json, type JsonObject } from "@planwalk/values/internal";

/** The fields that name an instance, in states and plans alike. */
export function instanceFields(address: InstanceAddress, provider: ProviderAddress): Record<string, Json> {
  const { mode, type, name } = address.resource;
  const fields: Record<string, Json> = { address: address.text, mode, type, name };
  if (typeof address.key === "string" || typeof address.key === "number") fields.index = address.key;
  fields.provider_name = provider.source.text;
  return fields;
}

interface Branch {
  readonly address: string;
  readonly resources: Json[];
  readonly children: Branch[];
}

function branchToJson({ address, resources, children }: Branch): JsonObject {
  children.sort((a, b) => compareStrings(a.address, b.address));
  return {
    ...(resources.length > 0 && { resources }),
    ...(address !== "" && { address }),
    ...(children.length > 0 && { child_modules: children.map(branchToJson) }),
  };
}

/** `root_module`, with the resources in the order given and every module on the way to one. */
export function moduleTree(resources: Iterable<{ readonly module: ModuleAddress; readonly json: Json }>): JsonObject {
  const branches = new Map<string, Branch>();
  const branchAt = (module: ModuleAddress): Branch => {
    const known = branches.get(module.text);
    if (known) return known;
    const branch: Branch = { address: module.text, resources: [], children: [] };
    branches.set(module.text, branch);
    if (module.steps.length > 0) branchAt(parentModule(module)).children.push(branch);
    return branch;
  };
  for (const { module, json } of resources) branchAt(module).resources.push(json);
  return branchToJson(branchAt(ROOT_MODULE));
}
