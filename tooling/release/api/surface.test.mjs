import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { surfaceOf } from "./surface.mjs";

function surfaceOfFiles(files) {
  const dir = mkdtempSync(join(tmpdir(), "surface-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  mkdirSync(join(dir, "dist"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, "dist", `${name}.d.ts`), text);
  return surfaceOf(dir);
}

test("the surface has the exports and the types that they mention, and nothing internal", () => {
  const index = `export { open, open as begin, type Door } from "./door.ts";
export * as Parts from "./parts.ts";
export type { Value } from "@planwalk/values";
`;
  const door = `import type { Key as Opener } from "./key.ts";
/** A comment. */
export declare function open(internal: Opener): Door;
export declare function open(...keys: Spare[]): Door;
export declare function internal(): void;
type Spare = "internal";
export declare class Door {
    #private;
    private hinge;
    readonly size: import("./key.ts").Size;
}
export {};
`;
  const key = "export type Key = Cut[];\ntype Cut = 1;\nexport type Size = 2;\nexport type Unused = 3;\n";
  const opens = "function open(internal: Opener): Door;\nfunction open(...keys: Spare[]): Door;";
  expect(surfaceOfFiles({ index, door, key, parts: "export declare const count = 4;\n" })).toBe(
    `export /* its type only */ class Door {
    readonly size: Size;
}
export /* as Parts.count */ const count = 4;
export { Value } from "@planwalk/values";
export /* as begin */ ${opens}
export ${opens}

// Not exported, but part of the above.
type Cut = 1;
type Key = Cut[];
type Size = 2;
type Spare = "internal";
`,
  );
});

test("an export that names nothing is refused, not passed over", () => {
  expect(() => surfaceOfFiles({ index: 'export * from "./all.ts";\n' })).toThrow("cannot describe");
});
