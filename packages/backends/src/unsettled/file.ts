import * as fs from "node:fs";
import { dirname } from "node:path";
import { isJsonObject, parseJson } from "@planwalk/values/internal";
import { writeFileAtomically } from "../local/atomic-file.ts";
import { CAUSES, damage, SETTLERS, type Unsettled } from "./unsettled.ts";

/** One line of JSON for each. A line that is not understood is a doubt too. */
export function readUnsettled(path: string): readonly Unsettled[] {
  if (!fs.existsSync(path)) return [];
  const lines = fs.readFileSync(path, "utf8").split("\n");
  return lines.flatMap((line, index) => (line.trim() === "" ? [] : (fromLine(line) ?? damage([index + 1], path))));
}

/** Without any, there is no file. */
export function writeUnsettled(path: string, all: readonly Unsettled[]): void {
  if (all.length === 0) {
    fs.rmSync(path, { force: true });
    return;
  }
  fs.mkdirSync(dirname(path), { recursive: true });
  writeFileAtomically(path, all.map((one) => `${JSON.stringify(one)}\n`).join(""));
}

function fromLine(line: string): Unsettled | undefined {
  const parsed = parseJson(line);
  const record = parsed.ok && isJsonObject(parsed.value) ? parsed.value : {};
  const text = (name: string) => (typeof record[name] === "string" ? record[name] : undefined);
  const cause = CAUSES.find((each) => each === record.cause);
  const settledBy = SETTLERS.find((each) => each === record.settledBy);
  const description = text("description");
  if (!cause || !settledBy || !description) return undefined;
  return {
    cause,
    settledBy,
    description,
    address: text("address"),
    component: text("component"),
    journal: text("journal"),
  };
}
