// Turns the pending changesets into versions and changelogs, and rehearses the release. It publishes nothing.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { keepSamples } from "./formats/samples.mjs";
import { pnpm, run, tool } from "./programs.mjs";
import { commandPackage, libraries, readManifest, root } from "./repository.mjs";

async function step(title, body) {
  console.log(`${title}…`);
  await body();
}

await step("Writing versions and changelogs", async () => {
  await tool("changeset", ["version"]);
  const changelogs = [commandPackage(), ...libraries()].map(({ dir }) => join(dir, "CHANGELOG.md"));
  await tool("biome", ["format", "--write", ...changelogs]);
  // An install from Git is of the root package.
  const manifest = { ...readManifest(root), version: commandPackage().manifest.version };
  writeFileSync(join(root, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
});

const { version } = commandPackage().manifest;

await step(`Building ${version}`, async () => {
  // The compiler never removes the output of a source file that has gone.
  for (const { dir } of [commandPackage(), ...libraries()]) rmSync(join(dir, "dist"), { recursive: true, force: true });
  await pnpm(["run", "build", "--force"]);
});

await step("Keeping a sample of each stored format", () => keepSamples(version));

await step("Checking the packages", () => run(process.execPath, ["tooling/release/check.mjs"]));

// Without --force both pnpm and npm would ask the registry which versions it has.
await step("Rehearsing publication", () =>
  pnpm(["--recursive", "publish", "--dry-run", "--force", "--no-git-checks"], { env: { npm_config_offline: "true" } }),
);

console.log(`Planwalk ${version} is ready. Review the changes and commit them.`);
