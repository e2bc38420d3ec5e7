// Rewrites the snapshot of the public API from the built packages.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { libraries } from "../repository.mjs";
import { snapshotDir, snapshotPathOf, surfaceOf } from "./surface.mjs";

const snapshots = libraries().map(({ dir }) => [snapshotPathOf(dir), surfaceOf(dir)]);
rmSync(snapshotDir, { recursive: true, force: true });
mkdirSync(snapshotDir);
for (const [path, text] of snapshots) writeFileSync(path, text);
