import { posix, win32 } from "node:path";
import { type SourceFile, warning } from "@planwalk/diagnostics/internal";
import { decodeSource } from "@planwalk/installer/internal";
import type { Operation } from "../operation.ts";
import { dialectOf } from "../workdir/dialect.ts";
import type { Folder } from "../workdir/folder.ts";
import type { Workdir } from "../workdir/workdir.ts";
import type { TestDirectory } from "./options.ts";

export function plainPath(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
}

export function testFolder(op: Operation, { testDirectory = "tests" }: TestDirectory): string {
  const dir = plainPath(testDirectory);
  if (win32.isAbsolute(dir) || dir.split("/")[0] === "..")
    op.fail("Invalid test folder", `"${testDirectory}" must be a relative path that stays inside the module's folder.`);
  return dir;
}

/** Nothing if there is no such folder. */
export function filesIn(folder: Folder, dir: string, pattern: RegExp): SourceFile[] | undefined {
  if (folder.fileKind(dir) !== "directory") return undefined;
  return folder.listDirectory(dir).flatMap((base) => {
    const name = posix.join(dir, base);
    const bytes = pattern.test(base) && folder.fileKind(name) === "file" ? folder.readFile(name) : undefined;
    return bytes ? { name, text: decodeSource(Buffer.from(bytes)) } : [];
  });
}

/** In OpenTofu's dialect, a `.tofutest` file takes the place of the `.tftest` file of its name. */
export function findTestFiles(op: Operation, workdir: Workdir, options: TestDirectory): SourceFile[] {
  const { folder } = workdir;
  const dir = testFolder(op, options);
  if (dir !== "tests" && folder.fileKind(dir) !== "directory")
    op.report([warning("Test folder not found", `There is no folder "${dir}".`)]);
  const found = [...new Set([".", dir])].flatMap((one) => filesIn(folder, one, /\.(tf|tofu)test\.(hcl|json)$/) ?? []);
  const plainName = ({ name }: SourceFile) => name.replace(/\.tofutest(?=\.\w+$)/, ".tftest");
  const ofOpenTofu = found.filter((file) => plainName(file) !== file.name);
  const winners = ofOpenTofu.length > 0 && dialectOf(op, workdir).name === "opentofu" ? ofOpenTofu : [];
  const plain = found.filter((file) => !ofOpenTofu.includes(file));
  return [...new Map([...plain, ...winners].map((file) => [plainName(file), file])).values()];
}
