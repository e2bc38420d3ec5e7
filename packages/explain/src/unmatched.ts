import { configAddress, isPartlyExpanded, type Target, targetContains } from "@planwalk/addrs";
import { isAmong } from "@planwalk/deferring/internal";
import { didYouMean } from "@planwalk/diagnostics/internal";
import type { Subject } from "./subject.ts";

/** A sentence for each `-target` and `-replace` that matches nothing, with the nearest address. */
export function unmatched({ plan, config, changes, prefix }: Subject): string[] {
  if (plan.targets.length + plan.replace.length === 0) return [];
  const instances = [...changes.values(), ...plan.previousRunState.instances()].map(({ address }) => address);
  const blocks = config.modules.flatMap(({ path, module }) => [
    path.text,
    ...Array.from(module.resources.values(), ({ name }) => configAddress(path, name).text),
  ]);
  const known = new Set([...instances.map(({ text }) => text), ...blocks].filter(Boolean));
  const missing = (flag: string, text: string) => {
    const others = [...known].filter((other) => other !== text).map((other) => prefix + other);
    return `${flag} ${prefix}${text} matches nothing.${didYouMean(prefix + text, others)}`;
  };
  const isDeferred = isAmong(plan.deferred.map(({ change }) => change.address));
  const exact = new Set(instances.flatMap(({ text, resourceText }) => [text, resourceText]));
  const targeted = (target: Target) =>
    exact.has(target.text) ||
    instances.some(
      (address) =>
        targetContains(target, address) || (isPartlyExpanded(address) && target.text.startsWith(address.resourceText)),
    );
  return [
    ...plan.targets.flatMap((target) => (target.isExcluded || targeted(target) ? [] : missing("-target", target.text))),
    ...plan.replace.flatMap((address) =>
      changes.has(address.text) || isDeferred(address) ? [] : missing("-replace", address.text),
    ),
  ];
}
