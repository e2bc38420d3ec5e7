// Adds the codes of new diagnostics to the list. It never takes one off.
import { writeFileSync } from "node:fs";
import { certainCodes, listedCodes, listPath } from "./codes.mjs";

writeFileSync(listPath, `${[...new Set([...listedCodes(), ...certainCodes()])].sort().join("\n")}\n`);
