import * as fs from "node:fs";
import { dirname } from "node:path";
import { isJsonObject, parseJson } from "@planwalk/values/internal";
import { type Codec, decodeText, isEncrypted } from "../codec.ts";
import { writeFileAtomically } from "../local/atomic-file.ts";
import { CAUSES, damage, SETTLERS, type Unsettled } from "./unsettled.ts";

/** One line of JSON for each. A line that is not understood is a doubt too. Without any, there is no file. */
export function unsettledFile(path: string, codec: Codec) {
  /** Decrypting has to wait for a key, so the encrypted text that was last seen is kept with its meaning. */
  let known: { readonly stored: string; readonly plain: string } | undefined;
  const storedText = () => (fs.existsSync(path) ? fs.readFileSync(path, "utf8") : "");

  function read(): readonly Unsettled[] {
    const stored = storedText();
    if (stored !== known?.stored && isEncrypted(stored)) throw new Error(`${path} cannot be decrypted.`);
    const lines = (stored === known?.stored ? known.plain : stored).split("\n");
    return lines.flatMap((line, index) => (line.trim() === "" ? [] : (fromLine(line) ?? damage([index + 1], path))));
  }

  function write(all: readonly Unsettled[]): void {
    if (all.length === 0) {
      fs.rmSync(path, { force: true });
      return;
    }
    const plain = all.map((one) => `${JSON.stringify(one)}\n`).join("");
    known = { plain, stored: String(codec.encode(plain)) };
    fs.mkdirSync(dirname(path), { recursive: true });
    writeFileAtomically(path, known.stored);
  }

  async function unlock(mayRewrite: boolean): Promise<void> {
    const stored = storedText();
    if (stored === "") return;
    const { plain, isOutdated } = isEncrypted(stored)
      ? await decodeText(codec, stored)
      : { plain: stored, isOutdated: codec.encode("") !== "" };
    known = { stored, plain: String(plain) };
    if (isOutdated && mayRewrite) write(read());
  }

  return { read, write, unlock };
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
