// For Planwalk's other packages. It may change in any release.

export { whyToJson } from "./chain.ts";
export * from "./index.ts";
