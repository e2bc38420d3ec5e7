/** The properties of a section, by their names in lower case. A nested one is `outer.inner`. */
export type Section = ReadonlyMap<string, string>;

/**
 * The sections of one of AWS's shared files. The SDK's loader passes in silence over a file that it cannot read and over
 * spellings that Terraform takes, and an endpoint that is missed sends the state to Amazon.
 */
export function parseIni(text: string): ReadonlyMap<string, Section> {
  const sections = new Map<string, Map<string, string>>();
  let section = new Map<string, string>();
  let outer: string | undefined;
  for (const line of text.split(/\r?\n/).map((line) => line.replace(/(^|\s)[#;].*/, ""))) {
    const title = /^\s*\[(.*)\]/.exec(line)?.[1]?.trim().replace(/\s+/, " ");
    if (title !== undefined) {
      section = sections.get(title) ?? new Map();
      sections.set(title, section);
      outer = undefined;
      continue;
    }
    const [, indent, name, written = ""] = /^(\s*)([\w-]+)\s*[=:](.*)/.exec(line) ?? [];
    if (name === undefined) continue;
    const value = written.trim().replace(/^(["'])(.*)\1$/, "$2");
    const isNested = indent !== "" && outer !== undefined;
    section.set((isNested ? `${outer}.${name}` : name).toLowerCase(), value);
    if (!isNested) outer = value === "" ? name : undefined;
  }
  return sections;
}
