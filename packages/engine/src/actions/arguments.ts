import { type InstanceAddress, type InstanceKey, instanceAddress } from "@planwalk/addrs";
import { ok } from "@planwalk/diagnostics";
import { error, FAILED, type OrFailed, type Range } from "@planwalk/diagnostics/internal";
import {
  type ActionBlock,
  type Evaluated,
  type Expanded,
  evaluateBody,
  expand,
  type ModuleInstance,
  type Site,
} from "@planwalk/eval/internal";
import { hasKey } from "@planwalk/instances/internal";
import { placeDiagnostics } from "@planwalk/lifecycle/internal";
import type { ActionRequest, Provider } from "@planwalk/providers/internal";
import { withoutWriteOnly } from "@planwalk/schema/internal";
import { markedPaths, type Path, type Value, withoutMarksDeep } from "@planwalk/values/internal";
import type { Walk } from "../walk/walk.ts";

/** An action block in one module instance. */
export interface ExpandedAction extends Expanded {
  readonly module: ModuleInstance;
  readonly block: ActionBlock;
}

/** Its instances need not be known before the apply, since a trigger names the one that it means. */
export async function expandAction(module: ModuleInstance, block: ActionBlock): Promise<OrFailed<ExpandedAction>> {
  const expanded = await expand(module.site, block.action, { accept: ({ wait }) => ok(wait) });
  return expanded && { ...expanded, module, block };
}

/** Nothing if the configuration has no such block or module instance. */
export async function actionAt(
  { program, root }: Pick<Walk, "program" | "root">,
  address: InstanceAddress,
): Promise<OrFailed<ExpandedAction | undefined>> {
  const block = program.actions.get(address.configText);
  const module =
    block && (await root.descendants(block.module)).find((one) => one.address.text === address.module.text);
  return block && module && expandAction(module, block);
}

/** `mention` is where a missing instance is reported. */
export async function argumentsOf(
  { module, block, expansion, siteOf }: ExpandedAction,
  key: InstanceKey,
  mention?: Range,
): Promise<OrFailed<Evaluated & { readonly address: InstanceAddress }>> {
  const address = instanceAddress(module.address, block.action.name, key);
  const site = siteOf(key, address.text);
  if (expansion.kind !== "unknown" && !hasKey(expansion, key))
    return site.reporter.fail(error("No such action instance", `The configuration has no ${address.text}.`, mention));
  const config = await checkedConfig(site, block);
  return config && { ...config, address };
}

export async function checkedConfig(site: Site, { body, schema }: ActionBlock): Promise<OrFailed<Evaluated>> {
  const config = await evaluateBody(site, body);
  if (!config || !schema) return FAILED;
  const detail = "An action's arguments are kept in the plan. Only a write-only one can take an ephemeral value.";
  const [kept] = markedPaths(withoutWriteOnly(schema, config.value), "ephemeral");
  return kept ? site.reporter.fail(error("Ephemeral value would be stored", detail, body.rangeOf(kept))) : config;
}

/** Makes one call about an action, and places what the provider says. */
export async function askAbout(
  provider: Provider,
  { body, schema, action }: ActionBlock,
  {
    address,
    config,
    ...request
  }: Pick<ActionRequest, "step" | "onProgress"> & { readonly address: string; readonly config: Value },
) {
  const reply = await provider.action?.({ ...request, type: action.type, config: withoutMarksDeep(config) });
  if (!reply || !schema) return [error("Unsupported by the provider", `It cannot run ${address}.`, action.range)];
  const rangeOf = (path: Path) => (path.length > 0 ? body.rangeOf(path) : action.range);
  return placeDiagnostics(reply.diagnostics, { address, block: schema, sent: [config], rangeOf });
}
