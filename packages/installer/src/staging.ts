import { cp, mkdir, mkdtemp, rename, rm, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** Lends a folder inside `parent` that neither tool takes for a package, so that only finished work is ever seen. */
export async function withStage<T>(parent: string, work: (stage: string) => Promise<T>): Promise<T> {
  await mkdir(parent, { recursive: true });
  const stage = await mkdtemp(join(parent, ".partial-"));
  try {
    return await work(stage);
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}

/** Puts a folder or a link in the place of `target`. What was there leaves in one step, into the stage. */
export async function moveIntoPlace(finished: string, target: string, stage: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  await rename(target, join(stage, `replaced-${crypto.randomUUID()}`)).catch((thrown: NodeJS.ErrnoException) => {
    if (thrown.code !== "ENOENT") throw thrown;
  });
  await rename(finished, target);
}

/** Copies only where the file system has no links. */
export async function linkFolder(folder: string, link: string): Promise<void> {
  await symlink(folder, link, "junction").catch(() => cp(folder, link, { recursive: true, dereference: true }));
}

export async function writeWhole(path: string, text: string, mode?: number): Promise<void> {
  const draft = `${path}.${crypto.randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, text, { mode });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
