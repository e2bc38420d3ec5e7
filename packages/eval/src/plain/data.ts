import { configAddress, type InstanceAddress, parseInstanceAddress } from "@planwalk/addrs";
import type { Config } from "@planwalk/configs";
import { type Diagnostic, didYouMean, warning } from "@planwalk/diagnostics/internal";
import { isMapping, type Value } from "@planwalk/values/internal";
import { attributesOf, type PlainObject, valueFrom } from "./plain.ts";

type Attributes = Readonly<Record<string, unknown>>;

/**
 * Some attributes of data sources, or functions that give them for each instance, by type (`aws_region`) or by address
 * (`module.net.data.aws_region.here`). The most exact key wins.
 */
export type SuppliedData = Readonly<
  Record<string, Attributes | ((config: PlainObject, address: string) => Attributes | undefined)>
>;

export function dataSupply(data: SuppliedData = {}) {
  const byKey = new Map(Object.entries(data));
  return (address: InstanceAddress, config: Value): Value | undefined => {
    const keys = [address.text, address.resourceText, address.configText, address.resource.type];
    const supplied = keys.map((key) => byKey.get(key)).find((found) => found !== undefined);
    const plain = typeof supplied === "function" ? supplied(attributesOf(config), address.text) : supplied;
    // It is refused below, but its rejection would end the process.
    if (plain instanceof Promise) plain.catch(() => {});
    const value = plain === undefined ? undefined : valueFrom(plain);
    if (value && (!isMapping(value) || value.marks.length > 0)) throw new TypeError("It must be a plain object.");
    return value;
  };
}

/** A misspelled key would otherwise only leave values unknown. */
export function unusedData(config: Config, data: SuppliedData = {}): Diagnostic[] {
  const declared = new Set(
    config.modules.flatMap(({ path, module }) =>
      [...module.resources.values()].flatMap(({ name }) =>
        name.mode === "data" ? [name.type, configAddress(path, name).text] : [],
      ),
    ),
  );
  return Object.keys(data).flatMap((key) => {
    const address = parseInstanceAddress(key);
    if (declared.has(address.ok ? address.value.configText : key)) return [];
    return warning("Supplied data is not used", `No data source goes by "${key}".${didYouMean(key, declared)}`);
  });
}
