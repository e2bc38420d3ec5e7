import type { ComponentAddress } from "@planwalk/addrs/internal";
import { joinWaits } from "@planwalk/deferring";
import { allOf, FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { Cell, type Instances } from "@planwalk/eval/internal";
import { asKeyword, asPairs } from "@planwalk/hcl";
import type { Value } from "@planwalk/values";
import type { ComponentCall } from "../config/model.ts";
import { outputsObject } from "../outputs.ts";
import { assignProviders } from "../providers/assign.ts";
import { dependedOnAt, dependenciesAt } from "./dependencies.ts";
import { evaluateInputs } from "./inputs.ts";
import { valueOfBlock } from "./members.ts";
import { waitOn } from "./waits.ts";
import type { ComponentArguments, ComponentInstance, Members, Phase, Position } from "./walk.ts";

export function componentInstance(
  position: Position,
  call: ComponentCall,
  address: ComponentAddress,
): ComponentInstance {
  const { module, range } = call;
  const { site, fate, removedBy, isTentative } = position;
  async function evaluateArguments(): Promise<OrFailed<ComponentArguments>> {
    const [inputs, assigned] = await Promise.all([
      removedBy === range ? undefined : evaluateInputs(site, call, module.config.root.module.variables),
      assignProviders(position, call),
    ]);
    if (inputs === FAILED || !assigned) return FAILED;
    const dependencies = await dependenciesAt(position, [call.inputs, ...call.providers.values()]);
    const wait = joinWaits([site.wait, inputs?.wait, assigned.wait]);
    return { inputs: inputs?.values, providers: assigned.providers, wait, dependencies, behind };
  }

  const behind: ComponentArguments["behind"] = (part) => {
    if (part === "depends_on") return dependedOnAt(position);
    if (part === "providers") return dependenciesAt({ ...position, after: [] }, [...call.providers.values()]);
    const pairs = call.inputs && asPairs(call.inputs);
    const own = part === "direct" ? undefined : pairs?.findLast(({ key }) => asKeyword(key) === part.input);
    return dependenciesAt(position, [own?.value ?? call.inputs]);
  };
  let evaluated: Cell<OrFailed<ComponentArguments>> | undefined;
  return {
    address,
    module,
    range,
    fate,
    removedBy,
    isTentative,
    written: { site, inputs: removedBy === range ? undefined : call.inputs },
    isWaiting: site.wait !== undefined,
    arguments() {
      evaluated ??= new Cell(evaluateArguments);
      return evaluated.promise;
    },
  };
}

/** The value of a component block. Each instance is handed to the phase once, however many ask for it. */
export async function componentValue(phase: Phase, members: Members<ComponentInstance>): Promise<OrFailed<Instances>> {
  const instances = [...members.byKey.values()];
  const resultOf = async (instance: ComponentInstance) => {
    if (instance.fate === "keep") return phase.keep(instance);
    const value = await phase.lastValue(instance);
    return value && { value, isComplete: true };
  };
  const results = allOf(
    await Promise.all(
      instances.map(async (instance) => {
        const result = await resultOf(instance);
        const value = result && (await withEphemerals(phase, instance, result.value));
        return result && value && { ...result, value };
      }),
    ),
  );
  if (!results) return FAILED;
  const unfinished = instances.find((_, index) => !results[index]?.isComplete);
  const values = results.map(({ value }) => value);
  return valueOfBlock(members, values, unfinished ? waitOn(unfinished.address.text) : members.wait);
}

async function withEphemerals(phase: Phase, instance: ComponentInstance, value: Value): Promise<OrFailed<Value>> {
  const { module } = instance;
  const { outputs } = module.config.root.module;
  if (value.kind !== "object" || ![...outputs.values()].some(({ ephemeral }) => ephemeral)) return value;
  const found = await phase.ephemeralOutputs?.(instance);
  return (
    found !== FAILED &&
    outputsObject(module, (name) => (outputs.get(name)?.ephemeral ? found : value.entries)?.get(name))
  );
}
