import { formatKey, type InstanceAddress } from "@planwalk/addrs/internal";
import { expansionOf, type Origin, reachable } from "@planwalk/eval/internal";
import type { Change } from "@planwalk/plans";
import type { Reason } from "./chain.ts";
import { callOf, enclosing, type Origins } from "./origins.ts";
import type { Declared } from "./replay.ts";
import type { Subject } from "./subject.ts";

// Why an instance comes or goes.

export async function whyItIsNew(
  origins: Origins,
  subject: Subject,
  { address }: Change,
  declared: Declared,
): Promise<Reason[]> {
  const name = subject.prefix + address.text;
  const { resource } = declared.block;
  if (subject.driftOf(address)?.action === "delete")
    return [{ kind: "drift", subject: name, words: "was deleted outside Planwalk" }];
  const found = await origins.reasons(subject, await expansionsOn(subject, address), "read");
  const isNewBlock: Reason = {
    kind: "edit",
    subject: subject.prefix + address.configText,
    words: "has no object in the state yet",
    range: resource.range,
  };
  const { storedBlocks } = subject;
  // Before the first object there is no earlier configuration that an edit could be measured against.
  if (storedBlocks.size === 0) return [isNewBlock, ...found.filter((reason) => !endsOnlyInEdits(reason))];
  // With no earlier instance to go by, a constant count or for_each is only a part of the new block.
  return storedBlocks.has(address.configText) && found.length > 0
    ? found
    : [isNewBlock, ...found.filter(({ kind }) => kind !== "edit")];
}

function endsOnlyInEdits(reason: Reason): boolean {
  return [...reachable([reason], ({ because = [] }) => because)].every(
    ({ kind, because }) => kind === "edit" || because?.length,
  );
}

export async function whyItLeaves(
  origins: Origins,
  subject: Subject,
  change: Change,
  declared: Declared | undefined,
): Promise<Reason[]> {
  const { address, action, reason, deposedKey } = change;
  const { prefix, plan } = subject;
  if (deposedKey !== undefined)
    return [
      { kind: "edit", subject: prefix + address.text, words: "was replaced earlier, and this old object was left" },
    ];
  if (plan.mode === "destroy")
    return [
      {
        kind: "request",
        subject: prefix ? prefix.slice(0, -1) : "Everything",
        words: action === "forget" ? "is to be forgotten" : "is to be destroyed",
      },
    ];
  const isDeclared = subject.config.modules.some(
    ({ path, module }) => path.text === address.module.path.text && module.resources.has(address.resource.text),
  );
  const range = declared?.block.resource.range;
  if (reason === "delete_because_wrong_repetition")
    return [{ kind: "edit", subject: prefix + address.configText, words: "now repeats in another way", range }];
  if (!isDeclared) {
    const words = `is no longer in the configuration${action === "forget" ? ", and a removed block keeps its objects" : ""}`;
    return [{ kind: "edit", subject: prefix + address.configText, words }];
  }
  const gone = enclosing(address)[(await subject.now.modulesTo(address.module)).length - 1];
  const [expansion] = (await expansionsOn(subject, address)).slice(-1);
  const key = formatKey(gone ? gone.steps.at(-1)?.key : address.key);
  const because = await origins.reasons(subject, expansion ? [expansion] : [], "read");
  return [
    {
      kind: "expansion",
      subject: prefix + (gone ? callOf(gone) : address.resourceText),
      words: key ? `no longer has the key ${key}` : "no longer has its one instance",
      range: expansion?.range ?? range,
      because: because.flatMap((one) => (one.because?.length ? one.because : [one])),
    },
  ];
}

/** The `count` and `for_each` of the module calls on the way to an instance, and its own, as far as they are declared. */
async function expansionsOn({ now, tracer }: Subject, address: InstanceAddress): Promise<Origin[]> {
  const modules = await now.modulesTo(address.module);
  const ofCalls = enclosing(address).flatMap((module, depth) => {
    const caller = modules[depth];
    const call = caller?.static.node.module.calls.get(module.steps.at(-1)?.name ?? "");
    return caller && call ? expansionOf(tracer, caller.site, call, callOf(module)) : [];
  });
  const declared = await now.declared(address);
  return [
    ...ofCalls,
    ...(declared ? expansionOf(tracer, declared.module.site, declared.block.resource, address.resourceText) : []),
  ];
}
