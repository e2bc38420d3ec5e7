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
