import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseTarget } from "@planwalk/addrs";
import {
  cannotRead,
  decodeText,
  FAILED,
  failed,
  messageOf,
  type OrFailed,
  type Outcome,
  ok,
} from "@planwalk/diagnostics/internal";
import type { Invocation } from "../command.ts";
import { NOT_TEXT } from "./input-file.ts";

/** One address to a line. A line that begins with # is a comment. */
function addressesIn(dir: string, name: string): Outcome<string[]> {
  let text: string | undefined;
  try {
    text = decodeText(readFileSync(resolve(dir, name)));
    if (text === undefined) throw new Error(NOT_TEXT);
  } catch (thrown) {
    return failed([cannotRead(name, messageOf(thrown))]);
  }
  const file = { name, text };
  const lines = [...text.matchAll(/^[^\S\r\n]*([^#\s].*?)[^\S\r\n]*$/gm)];
  const problems = lines.flatMap(({ 0: line, 1: address = "", index: start }) =>
    parseTarget(address).diagnostics.map((problem) => ({
      ...problem,
      range: { file, start, end: start + line.length },
    })),
  );
  return problems.length > 0 ? failed(problems) : ok(lines.map(([, address = ""]) => address));
}

/** What `-target` and `-target-file` name, or `-exclude` and `-exclude-file`. */
export function addressesFor({ dir, flags, view }: Invocation, flag: "target" | "exclude"): OrFailed<string[]> {
  const addresses = [...flags.all(flag)];
  const files = flags.all(`${flag}-file`);
  for (const name of files) {
    const listed = view.take(addressesIn(dir, name));
    if (!listed) return FAILED;
    addresses.push(...listed);
  }
  if (flag === "exclude" || files.length === 0 || addresses.length > 0) return addresses;
  view.fail("No targets", `${files.join(" and ")} names no address. To plan everything, leave out -target-file.`);
  return FAILED;
}
