import { bytes, flag, integer, type Message, mapOf, message, repeated, text } from "./protobuf.ts";

// The calls of a provider. Protocols 5 and 6 name some of them differently, but number their fields alike.

export type Protocol = 5 | 6;

export interface Method<Request, Response> {
  readonly paths: Readonly<Record<Protocol, string>>;
  readonly request: Message<Request>;
  readonly response: Message<Response>;
}

function method<Request, Response>(
  names: string | [string, string],
  request: Message<Request>,
  response: Message<Response>,
) {
  const [five, six] = typeof names === "string" ? [names, names] : names;
  return { paths: { 5: `/tfplugin5.Provider/${five}`, 6: `/tfplugin6.Provider/${six}` }, request, response };
}

export const wireValue = message({ msgpack: [1, bytes], json: [2, bytes] });

export const wirePath = message({
  steps: [1, repeated(message({ attribute: [1, text], key: [2, text], index: [3, integer] }))],
});

export const wireDiagnostics = repeated(
  message({ severity: [1, integer], summary: [2, text], detail: [3, text], path: [4, wirePath] }),
);

export const wireIdentity = message({ data: [1, wireValue] });

const stored = message({ json: [1, bytes], flat: [2, mapOf(text)] });
const abilities = message({ deferral: [1, flag], writeOnly: [2, flag] });
const deferral = message({ reason: [1, integer] });
const instant = message({ seconds: [1, integer], nanoseconds: [2, integer] });
const empty = message({});
const verdict = message({ diagnostics: [1, wireDiagnostics] });
const typedConfig = message({ type: [1, text], config: [2, wireValue] });
const typedConfigWithAbilities = message({ type: [1, text], config: [2, wireValue], abilities: [3, abilities] });
const upgrade = message({ type: [1, text], version: [2, integer], stored: [3, stored] });
const lease = message({ type: [1, text], private: [2, bytes] });

export const getSchema = method(
  ["GetSchema", "GetProviderSchema"],
  empty,
  // The schemas stay bytes here, so that a type is decoded only if it is used.
  message({
    provider: [1, bytes],
    managed: [2, mapOf(bytes)],
    data: [3, mapOf(bytes)],
    diagnostics: [4, wireDiagnostics],
    meta: [5, bytes],
    abilities: [6, message({ planDestroy: [1, flag], schemaOptional: [2, flag], move: [3, flag] })],
    functions: [7, mapOf(bytes)],
    ephemeral: [8, mapOf(bytes)],
    actions: [11, mapOf(message({ schema: [1, bytes] }))],
  }),
);

export const getIdentitySchemas = method(
  "GetResourceIdentitySchemas",
  empty,
  message({ identities: [1, mapOf(bytes)], diagnostics: [2, wireDiagnostics] }),
);

export const validateProvider = method(
  ["PrepareProviderConfig", "ValidateProviderConfig"],
  message({ config: [1, wireValue] }),
  message({ diagnostics: [2, wireDiagnostics] }),
);

export const configure = method(
  ["Configure", "ConfigureProvider"],
  message({ version: [1, text], config: [2, wireValue], abilities: [3, abilities] }),
  verdict,
);

export const validateManaged = method(
  ["ValidateResourceTypeConfig", "ValidateResourceConfig"],
  typedConfigWithAbilities,
  verdict,
);

export const validateData = method(["ValidateDataSourceConfig", "ValidateDataResourceConfig"], typedConfig, verdict);

export const validateEphemeral = method("ValidateEphemeralResourceConfig", typedConfig, verdict);

export const upgradeState = method(
  "UpgradeResourceState",
  upgrade,
  message({ value: [1, wireValue], diagnostics: [2, wireDiagnostics] }),
);

export const upgradeIdentity = method(
  "UpgradeResourceIdentity",
  upgrade,
  message({ identity: [1, wireIdentity], diagnostics: [2, wireDiagnostics] }),
);

export const move = method(
  "MoveResourceState",
  message({
    sourceProvider: [1, text],
    sourceType: [2, text],
    sourceVersion: [3, integer],
    stored: [4, stored],
    type: [5, text],
    private: [6, bytes],
    identity: [7, stored],
    identityVersion: [8, integer],
  }),
  message({
    value: [1, wireValue],
    diagnostics: [2, wireDiagnostics],
    private: [3, bytes],
    identity: [4, wireIdentity],
  }),
);

export const read = method(
  "ReadResource",
  message({
    type: [1, text],
    prior: [2, wireValue],
    private: [3, bytes],
    meta: [4, wireValue],
    abilities: [5, abilities],
    identity: [6, wireIdentity],
  }),
  message({
    value: [1, wireValue],
    diagnostics: [2, wireDiagnostics],
    private: [3, bytes],
    deferral: [4, deferral],
    identity: [5, wireIdentity],
  }),
);

const change = {
  type: [1, text],
  prior: [2, wireValue],
  next: [3, wireValue],
  config: [4, wireValue],
  private: [5, bytes],
  meta: [6, wireValue],
} as const;

export const plan = method(
  "PlanResourceChange",
  message({ ...change, abilities: [7, abilities], identity: [8, wireIdentity] }),
  message({
    value: [1, wireValue],
    requiresReplace: [2, repeated(wirePath)],
    private: [3, bytes],
    diagnostics: [4, wireDiagnostics],
    legacy: [5, flag],
    deferral: [6, deferral],
    identity: [7, wireIdentity],
  }),
);

export const apply = method(
  "ApplyResourceChange",
  message({ ...change, identity: [7, wireIdentity] }),
  message({
    value: [1, wireValue],
    private: [2, bytes],
    diagnostics: [3, wireDiagnostics],
    legacy: [4, flag],
    identity: [5, wireIdentity],
  }),
);

export const importObjects = method(
  "ImportResourceState",
  message({ type: [1, text], id: [2, text], abilities: [3, abilities], identity: [4, wireIdentity] }),
  message({
    objects: [
      1,
      repeated(message({ type: [1, text], value: [2, wireValue], private: [3, bytes], identity: [4, wireIdentity] })),
    ],
    diagnostics: [2, wireDiagnostics],
    deferral: [3, deferral],
  }),
);

export const readData = method(
  "ReadDataSource",
  message({ type: [1, text], config: [2, wireValue], meta: [3, wireValue], abilities: [4, abilities] }),
  message({ value: [1, wireValue], diagnostics: [2, wireDiagnostics], deferral: [3, deferral] }),
);

export const open = method(
  "OpenEphemeralResource",
  typedConfigWithAbilities,
  message({
    diagnostics: [1, wireDiagnostics],
    renewAt: [2, instant],
    value: [3, wireValue],
    private: [4, bytes],
    deferral: [5, deferral],
  }),
);

export const renew = method(
  "RenewEphemeralResource",
  lease,
  message({ diagnostics: [1, wireDiagnostics], renewAt: [2, instant], private: [3, bytes] }),
);

export const close = method("CloseEphemeralResource", lease, verdict);

export const callFunction = method(
  "CallFunction",
  message({ name: [1, text], arguments: [2, repeated(wireValue)] }),
  message({ value: [1, wireValue], error: [2, message({ message: [1, text], argumentIndex: [2, integer] })] }),
);

export const validateAction = method("ValidateActionConfig", typedConfig, verdict);

export const planAction = method("PlanAction", typedConfig, verdict);

/** Its response is one of a stream. */
export const invokeAction = method(
  "InvokeAction",
  typedConfig,
  message({ progress: [1, message({ message: [1, text] })], completed: [2, verdict] }),
);

export const stop = method(["Stop", "StopProvider"], empty, message({ error: [1, text] }));
