// Usage: node check.mjs [REPOSITORY]
import { fileURLToPath } from "node:url";
import { layerProblems } from "./problems.mjs";

const problems = layerProblems(process.argv[2] ?? fileURLToPath(new URL("../..", import.meta.url)));
console.log(problems.length === 0 ? "Every import keeps to the layers." : problems.join("\n"));
process.exitCode = problems.length === 0 ? 0 : 1;
