// For Planwalk's other packages. It may change in any release.

export { type Codec, decodeText, isEncrypted } from "./codec.ts";
export { digestOf } from "./digest.ts";

export { ROOT_MODULE_FORMAT } from "./format.ts";
export * from "./index.ts";
export { writeFileAtomically } from "./local/atomic-file.ts";
export { copyState, isInUse, keepOverwritten, type Route, routesBetween } from "./migration.ts";
export { type BackendChoice, isCompoundSetting, recordedForm } from "./open-backend.ts";
export { openCodec } from "./open-codec.ts";
export type { BackendSettings } from "./settings/decode.ts";
export { bucketSource } from "./sources/bucket-source.ts";
export { DEFAULT_WORKSPACE, isWorkspaceName } from "./store.ts";
