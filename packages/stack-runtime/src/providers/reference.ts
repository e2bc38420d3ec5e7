import type { ProviderSource } from "@planwalk/addrs";
import {
  isMapping,
  objectType,
  objectValue,
  stringType,
  stringValue,
  type Type,
  type Value,
} from "@planwalk/values/internal";

// In an expression a provider configuration is an object with one attribute, whose name holds the provider's source. So
// it passes through locals and conditionals as any value does, and its type tells its provider even if it is unknown.
const PREFIX = "provider configuration of ";

export function providerType(source: ProviderSource): Type {
  return objectType([[PREFIX + source.text, stringType]]);
}

export function providerReference(source: ProviderSource, id: string): Value {
  return objectValue([[PREFIX + source.text, stringValue(id)]]);
}

/** The text of the provider's source, if this is the type of a reference. */
export function referredSource(type: Type): string | undefined {
  const [name] = type.kind === "object" && type.attributes.size === 1 ? type.attributes.keys() : [];
  return name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : undefined;
}

export function referredId(reference: Value): string | undefined {
  const [id] = isMapping(reference) ? reference.entries.values() : [];
  return id?.kind === "string" ? id.value : undefined;
}

export function holdsProvider(type: Type): boolean {
  if (type.kind === "object")
    return referredSource(type) !== undefined || [...type.attributes.values()].some(holdsProvider);
  if (type.kind === "tuple") return type.elements.some(holdsProvider);
  return "element" in type && holdsProvider(type.element);
}
