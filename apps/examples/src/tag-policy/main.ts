import { ownerlessResources } from "./policy.ts";

const findings = await ownerlessResources(process.argv[2] ?? ".");
for (const finding of findings) console.log(finding);
process.exitCode = findings.length === 0 ? 0 : 1;
