// V8 compiles a function when it is first called, so the cache is taken after the bundle has done a small apply.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Script } from "node:vm";
import { distDir, publish } from "./output.mjs";

const SAMPLE = `
variable "names" {
  type    = list(string)
  default = ["a"]
}
locals { tags = { for name in var.names : name => "\${upper(name)}-\${length(name) + 1}" } }
resource "terraform_data" "first" { input = local.tags }
resource "terraform_data" "second" { for_each = terraform_data.first.output }
output "ids" { value = [for item in terraform_data.second : item.id] }
`;

const filename = join(distDir, "planwalk.cjs");
const source = readFileSync(filename, "latin1");
const script = new Script(source, { filename });
const dir = mkdtempSync(join(tmpdir(), "planwalk-"));
writeFileSync(join(dir, "main.tf"), SAMPLE);

process.on("exit", () => {
  rmSync(dir, { recursive: true });
  const stamp = Buffer.from(source.slice(0, source.indexOf("\n") + 1));
  publish(join(distDir, "planwalk.cache"), Buffer.concat([stamp, script.createCachedData()]));
});

// The builder's own settings, such as TF_DATA_DIR, must not lead the sample to a real project.
process.env = {};
process.argv = [process.execPath, filename, `-chdir=${dir}`, "apply", "-auto-approve"];
script.runInThisContext()(createRequire(filename), distDir);
