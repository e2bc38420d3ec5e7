import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { zipOf } from "../testing/archives.ts";
import { project } from "../testing/project.ts";
import { publishModule } from "../testing/registry.ts";
import { startServer } from "../testing/server.ts";
import { copyModule } from "./copy.ts";

/** What the folder then holds, or else the error. */
async function copied(source: string, dir: string, env = {}) {
  const outcome = await copyModule({ dir, dataDir: ".terraform", env }, source);
  return outcome.ok ? readdirSync(dir, { recursive: true }).sort() : outcome.diagnostics[0]?.detail;
}

test("a registry's newest version is copied, or a folder of it", async () => {
  const server = await startServer();
  server.serve("/new.zip", await zipOf({ "main.tf": "", "examples/small/small.tf": "" }));
  const source = publishModule(server, "net", { "1.0.0": "/old.zip", "1.1.0": "/new.zip" });
  expect(await copied(source, project({}).dir, server.env)).toContain("main.tf");
  expect(await copied(`${source}//examples/small`, project({}).dir, server.env)).toEqual(["small.tf"]);
});

test("a folder's state and repository stay behind", async () => {
  const { dir } = project({ "main.tf": "", "terraform.tfstate": "", ".git/HEAD": "", ".terraform/environment": "" });
  expect(await copied(dir, project({}).dir)).toEqual(["main.tf"]);
});

test("nothing is copied over a file, or into the module itself", async () => {
  const { dir } = project({ "main.tf": "", "used/notes.txt": "", "empty/.terraform/environment": "" });
  expect(await copied(project({ "main.tf": "" }).dir, join(dir, "used"))).toContain("notes.txt");
  expect(await copied("../", join(dir, "empty"))).toContain("inside the module");
  expect(await copied("../absent", join(dir, "empty"))).toContain("no folder ../absent");
});
