/** Draws branches under a root. Each is its own line, and then those of what hangs from it. */
export function treeLines(branches: readonly (readonly string[])[]): string[] {
  return branches.flatMap((lines, index) => {
    const [head, indent] = index === branches.length - 1 ? ["└── ", "    "] : ["├── ", "│   "];
    return lines.map((line, row) => (row === 0 ? head : indent) + line);
  });
}
