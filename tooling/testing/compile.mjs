// Compiles a user's program against the built packages.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "../release/programs.mjs";
import { root } from "../release/repository.mjs";

/** The oldest TypeScript that the public types support, and the one that they are built with. */
export const COMPILERS = ["typescript-5", "typescript"];

/** Throws all that the compiler says. */
export const compile = (compiler, dir) =>
  run(process.execPath, [join(root, "tooling/node_modules", compiler, "bin/tsc"), "--project", dir]);

export async function expectToCompile(compiler, files) {
  const dir = mkdtempSync(join(tmpdir(), "planwalk-"));
  try {
    const compilerOptions = { module: "NodeNext", strict: true, noEmit: true, skipLibCheck: true, types: [] };
    for (const [name, text] of Object.entries({ ...files, "tsconfig.json": JSON.stringify({ compilerOptions }) }))
      writeFileSync(join(dir, name), text);
    mkdirSync(join(dir, "node_modules"));
    symlinkSync(join(root, "packages"), join(dir, "node_modules/@planwalk"), "junction");
    await compile(compiler, dir);
  } finally {
    rmSync(dir, { recursive: true });
  }
}
