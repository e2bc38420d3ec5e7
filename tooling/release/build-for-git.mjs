// The root's `prepare` script. `npm install git+…` runs it in a bare clone, then keeps only the command's bundle.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pnpm, run } from "./programs.mjs";
import { commandPackage } from "./repository.mjs";

const { dir } = commandPackage();

// pnpm runs this after each install of the workspace, the one below too. npm runs it twice.
const isNeeded = !process.env.npm_config_user_agent?.startsWith("pnpm/") && !existsSync(join(dir, "dist/planwalk.cjs"));

if (isNeeded) {
  const projects = ["--filter", "planwalk...", "--filter", "@planwalk/tooling"];
  await pnpm(["install", "--frozen-lockfile", "--prod=false", ...projects], { env: { CI: "true" } });
  await run(process.execPath, ["build.mjs"], { cwd: dir });
}
