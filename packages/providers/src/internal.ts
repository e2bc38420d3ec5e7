// For Planwalk's other packages. It may change in any release.

export { CONNECTION_SCHEMA } from "./connection.ts";
export * from "./index.ts";
export { CANNOT_MOCK, type MockedValues, mockInFrontOf } from "./mock/in-front.ts";
export { savedSchemas } from "./mock/saved-schemas.ts";
export type {
  ActionRequest,
  ApplyRequest,
  ApplyResult,
  ImportResult,
  PlanResult,
  ProviderDeferral,
  ProviderDiagnostic,
  ProviderFactories,
  ProviderObject,
  Reply,
} from "./provider.ts";
export type { ProvisionerDiagnostic, ProvisionRequest } from "./provisioner.ts";
