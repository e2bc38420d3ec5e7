import { readFileSync } from "node:fs";
import { report } from "../findings.ts";
import { ownerlessResources } from "./policy.ts";

const [dir = ".", schemaFile] = process.argv.slice(2);
const schema = schemaFile && JSON.parse(readFileSync(schemaFile, "utf8"));
report(await ownerlessResources(dir, { schema, roots: ["."] }));
