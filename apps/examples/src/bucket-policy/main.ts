import { report } from "../findings.ts";
import { openBuckets } from "./policy.ts";

report(await openBuckets(process.argv[2] ?? ".", { roots: ["."] }));
