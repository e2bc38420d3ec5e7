/** Whether to use colour, and where to wrap. */
export interface Style {
  readonly color: boolean;
  /** The column at which sentences wrap. Absent, they do not. */
  readonly width?: number;
  /** For a person at a terminal: like changes are shown once, and the destroys are listed again at the end. */
  readonly compact?: boolean;
  /** For a program that expects Terraform: the headings that it looks for name Terraform. */
  readonly forWrappers?: boolean;
}

const CODES = { bold: 1, underline: 4, red: 31, green: 32, yellow: 33, magenta: 35, cyan: 36, gray: 90 } as const;

export type Tint = keyof typeof CODES;

export function paint(style: Style, tint: Tint, text: string): string {
  return style.color && text !== "" ? `\x1b[${CODES[tint]}m${text}\x1b[0m` : text;
}

/** Breaks at spaces. An indented line is code or a table, and is left as it is. */
export function wrap(text: string, width: number | undefined): string[] {
  return text.split("\n").flatMap((line) => {
    if (width === undefined || line.length <= width || /^\s/.test(line)) return [line];
    const lines: string[] = [];
    for (const word of line.split(" ")) {
      const last = lines.at(-1);
      if (last === undefined || last.length + 1 + word.length > width) lines.push(word);
      else lines[lines.length - 1] = `${last} ${word}`;
    }
    return lines;
  });
}

/** `1 block`, `2 blocks` */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
