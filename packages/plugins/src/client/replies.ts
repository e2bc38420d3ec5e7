import type { ProviderDeferral, ProviderDiagnostic, ProviderObject } from "@planwalk/providers/internal";
import { blockType, type ResourceSchema } from "@planwalk/schema/internal";
import {
  type Conversion,
  describeProblem,
  nullValue,
  numberValue,
  type Path,
  type PathStep,
  parseJson,
  stringValue,
  type Type,
  type Value,
  valueFromJson,
  valueFromMsgpack,
} from "@planwalk/values/internal";
import type { wireDiagnostics, wireIdentity, wirePath, wireValue } from "../wire/methods.ts";
import type { Decoded } from "../wire/protobuf.ts";

export type WireValue = Decoded<typeof wireValue>;
export type WireDiagnostics = Decoded<typeof wireDiagnostics>;

export const WARNING = 2;
export const DEFERRALS = [undefined, "resource_config_unknown", "provider_config_unknown", "absent_prereq"] as const;

export function pathFrom({ steps = [] }: Decoded<typeof wirePath>): Path {
  return steps.map(({ attribute, key, index = 0 }): PathStep => {
    if (attribute !== undefined) return { kind: "attribute", name: attribute };
    return { kind: "index", key: key === undefined ? numberValue(index) : stringValue(key) };
  });
}

export function diagnosticsFrom(diagnostics: WireDiagnostics = []): ProviderDiagnostic[] {
  return diagnostics.map(({ severity, summary = "", detail = "", path }) => ({
    severity: severity === WARNING ? "warning" : "error",
    summary,
    detail,
    path: path?.steps && pathFrom(path),
  }));
}

export function dateFrom(instant: { seconds?: number; nanoseconds?: number } | undefined): Date | undefined {
  return instant && new Date((instant.seconds ?? 0) * 1000 + (instant.nanoseconds ?? 0) / 1e6);
}

/** A copy, so that a few bytes kept in state do not keep the whole reply in memory. */
export function privateFrom(bytes: Uint8Array | undefined): Uint8Array | undefined {
  return bytes?.length ? bytes.slice() : undefined;
}

export function decodeValue(wire: WireValue | undefined, type: Type): Conversion {
  if (wire?.msgpack?.length) return valueFromMsgpack(wire.msgpack, type);
  if (!wire?.json?.length) return { ok: true, value: nullValue(type) };
  const json = parseJson(new TextDecoder().decode(wire.json));
  return json.ok ? valueFromJson(json.value, type) : { ok: false, problem: { message: "it is not JSON", path: [] } };
}

/** Reads one reply. A bad part becomes an error and a null, and the rest is still read: it may be a real object. */
export class ReplyReader {
  readonly diagnostics: ProviderDiagnostic[];

  constructor(
    private readonly provider: string,
    diagnostics: WireDiagnostics | undefined,
  ) {
    this.diagnostics = diagnosticsFrom(diagnostics);
  }

  value(wire: WireValue | undefined, type: Type): Value {
    const decoded = decodeValue(wire, type);
    if (decoded.ok) return decoded.value;
    this.#blame(`a value that does not fit its own schema: ${describeProblem(decoded.problem)}`);
    return nullValue(type);
  }

  identity(wire: Decoded<typeof wireIdentity> | undefined, { identity }: ResourceSchema): Value | undefined {
    if (!wire?.data) return undefined;
    if (!identity) return this.#blame("an identity for a type of resource that has none");
    const value = this.value(wire.data, blockType(identity.block));
    return value.kind === "null" ? undefined : value;
  }

  object(
    wire: { value?: WireValue; private?: Uint8Array; identity?: Decoded<typeof wireIdentity> },
    schema: ResourceSchema,
  ): ProviderObject {
    return {
      value: this.value(wire.value, blockType(schema.block)),
      private: privateFrom(wire.private),
      identity: this.identity(wire.identity, schema),
    };
  }

  deferral(wire: { reason?: number } | undefined): ProviderDeferral | undefined {
    return wire && (DEFERRALS[wire.reason ?? 0] ?? this.#blame("a deferral without a known reason"));
  }

  #blame(what: string): undefined {
    this.diagnostics.push({
      severity: "error",
      summary: "Bug in the provider",
      detail: `${this.provider} sent ${what}.`,
    });
  }
}
