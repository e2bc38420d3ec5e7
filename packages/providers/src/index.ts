export { type BuiltinHost, builtinProvider } from "./builtin/builtin-provider.ts";
export { defineProvider } from "./define/define-provider.ts";
export type { ProviderDefinition } from "./define/definition.ts";
export { type MockBehaviour, type MockedResource, mockResource } from "./mock/behaviour.ts";
export { type Mocks, mockProvider } from "./mock/mock-provider.ts";
export type { Provider, ProviderFactory } from "./provider.ts";
export type { Provisioner } from "./provisioner.ts";
