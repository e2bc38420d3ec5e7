export { type BuiltinHost, builtinProvider } from "./builtin/builtin-provider.ts";
export { CONNECTION_SCHEMA } from "./connection.ts";
export { defineProvider } from "./define/define-provider.ts";
export type { ProviderDefinition } from "./define/definition.ts";
export { type Mocks, mockProvider } from "./mock/mock-provider.ts";
export { savedSchemas } from "./mock/saved-schemas.ts";
export type {
  ApplyRequest,
  ApplyResult,
  ImportResult,
  PlanRequest,
  PlanResult,
  Provider,
  ProviderDeferral,
  ProviderDiagnostic,
  ProviderFactories,
  ProviderFactory,
  ProviderObject,
  Reply,
} from "./provider.ts";
export type { Provisioner, ProvisionRequest } from "./provisioner.ts";
