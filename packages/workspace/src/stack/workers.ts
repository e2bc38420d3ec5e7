import { digestOf } from "@planwalk/backends/internal";
import type { StackConfig } from "@planwalk/stack-runtime";
import manifest from "../../package.json" with { type: "json" };

/** Equal where a worker would plan and apply a component just as the coordinator would. */
export function fingerprintOf({ folders, modules }: StackConfig, versions: Readonly<Record<string, string>>): string {
  const files = folders.flatMap(({ path, files }) => files.map(({ name, text }) => [path, name, text]));
  const dialect = modules[0]?.config.root.module.dialect.name;
  return digestOf(JSON.stringify([manifest.version, dialect, Object.entries(versions).sort(), files]));
}
