// Packs the built packages and uses them outside the checkout.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { tryCommand } from "./checks/command.mjs";
import { commandProblems, libraryProblems } from "./checks/contents.mjs";
import { compileAgainst, exampleProblems, installEachAlone, packagesLoadedBy } from "./checks/libraries.mjs";
import { publintProblems, typeProblems } from "./checks/linters.mjs";
import { pack } from "./pack.mjs";
import { run } from "./programs.mjs";
import { commandPackage, libraries, root } from "./repository.mjs";

const scratch = mkdtempSync(join(tmpdir(), "planwalk-release-"));

/** `body` throws or gives a list of problems. A failure does not stop the other checks. */
async function check(title, body) {
  const problems = (await body().catch((error) => [error.message])) ?? [];
  console.log([`${problems.length === 0 ? "ok    " : "FAILED"} ${title}`, ...problems].join("\n       "));
  if (problems.length > 0) process.exitCode = 1;
  return problems.length === 0;
}

async function problemsOfEach(tarballs, problemsOf) {
  const problems = [];
  for (const tarball of tarballs) {
    problems.push(...(await problemsOf(tarball)).map((problem) => `${tarball.name}: ${problem}`));
  }
  return problems;
}

async function checkInstalledLibraries(tarballs) {
  const dir = join(scratch, "libraries");
  if (!(await check("each library installs alone", () => installEachAlone(tarballs, dir)))) return;
  await check("its examples, and the manual's, run", () =>
    problemsOfEach(tarballs, (each) => exampleProblems(each, dir)),
  );
  await check("they and its declarations compile in TypeScript 5.9 and 7", () => compileAgainst(tarballs, dir));
  await check("addrs loads no engine", async () => {
    const addrs = tarballs.find(({ name }) => name === "@planwalk/addrs");
    assert.deepEqual(await packagesLoadedBy(addrs, dir), ["@planwalk/addrs", "@planwalk/diagnostics"]);
  });
}

async function checkTarballs() {
  const all = await pack([commandPackage(), ...libraries()], join(scratch, "tarballs"));
  const [command, ...tarballs] = all;
  await check("the tarballs hold what they should", () =>
    problemsOfEach(all, (each) => (each === command ? commandProblems(each) : libraryProblems(each))),
  );
  await check("publint", () => problemsOfEach(all, publintProblems));
  await check("are-the-types-wrong", () => problemsOfEach(tarballs, typeProblems));
  await checkInstalledLibraries(tarballs);
  await check("the command works from its tarball", () =>
    tryCommand(command.path, command.manifest.version, join(scratch, "from-tarball")),
  );
}

/** Commits the working tree to a repository of its own, so that changes not yet committed here are checked too. */
async function repositoryOfWorkingTree() {
  const dir = join(scratch, "planwalk.git");
  const settings = ["user.name=Planwalk", "user.email=", "commit.gpgsign=false"].flatMap((each) => ["-c", each]);
  const git = (...args) => run("git", [`--git-dir=${dir}`, `--work-tree=${root}`, ...settings, ...args]);
  await run("git", ["init", "--bare", dir]);
  await git("add", "--all");
  await git("commit", "--quiet", "--message=The working tree");
  return `git+${pathToFileURL(dir)}`;
}

const checkGitInstall = () =>
  check("the command works from Git", async () =>
    tryCommand(await repositoryOfWorkingTree(), commandPackage().manifest.version, join(scratch, "from-git")),
  );

try {
  await Promise.all([checkTarballs(), checkGitInstall()]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
