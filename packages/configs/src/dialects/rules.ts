import type { Diagnostic } from "@planwalk/diagnostics";
import type { ModuleNode } from "../model/config.ts";
import type { Dialect } from "../model/dialect.ts";
import type { Output } from "../model/module.ts";
import type { DeclaredModule } from "../module/read-module.ts";

/** The blocks' readers take the syntax of both languages. A dialect then refuses or reinterprets parts of what they read. */
export interface DialectRules {
  readonly dialect: Dialect;
  /** Those of a folder's files that make its module. */
  filesAmong<File extends { readonly name: string }>(files: readonly File[]): File[];
  interpret(module: DeclaredModule, diagnostics: Diagnostic[]): DeclaredModule;
  checkRootOutput(output: Output): Diagnostic[];
  check(node: ModuleNode): Diagnostic[];
}
