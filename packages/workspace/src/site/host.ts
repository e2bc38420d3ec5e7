export * from "../workdir/host.ts";
