export * from "../workdir/configuration.ts";
