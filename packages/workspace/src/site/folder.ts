export * from "../workdir/folder.ts";
