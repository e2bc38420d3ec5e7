// Most patterns are plain and most texts short. JavaScript's own engine is far quicker over those, and needs no loading.
// It backtracks, though, so it is given only work with a small bound, in syntax that means the same to RE2.

const LITERAL = String.raw`[ !"#%&',/-;<=>@-Z_\x60a-z~-]`;
const ESCAPED_PUNCTUATION = String.raw`\\[!-/:-@[-^\x60{-~]`;
const MEMBER = `(?:[ -,.-Z^-~]|${ESCAPED_PUNCTUATION})`;
const CLASS = String.raw`\[\^?(?!\^)-?(?:${MEMBER}(?:-${MEMBER})?|\\[dw])+-?\]`;
const COUNT = String.raw`(?:0|[1-9]\d{0,2})`;
const REPETITION = String.raw`(?:[*+?]|\{${COUNT}(?:,${COUNT}?)?\})\??`;
/** Only a single character may repeat: the engines disagree about the captures of a repeated group. */
const TOKEN = new RegExp(
  String.raw`(${LITERAL}|${ESCAPED_PUNCTUATION}|\\[dDwWsS]|\.|${CLASS})(${REPETITION})?|\((?:\?:)?|[)|^$]`,
  "y",
);

const RESPELLED = new Map([
  [".", String.raw`[^\n]`],
  [String.raw`\s`, String.raw`[\t\n\f\r ]`],
  [String.raw`\S`, String.raw`[^\t\n\f\r ]`],
]);
const MOST_PATHS = 2 ** 18;
const SURROGATE = /[\ud800-\udfff]/;

export interface SimplePattern {
  readonly expression: RegExp;
  /** Whether the expression finds in this text what RE2 would, and soon. */
  suits(text: string): boolean;
}

export function asSimplePattern(source: string): SimplePattern | undefined {
  let spelled = "";
  let forks = 0;
  let loops = 0;
  for (let offset = 0; offset < source.length; offset = TOKEN.lastIndex) {
    TOKEN.lastIndex = offset;
    const [token, character, repetition = ""] = TOKEN.exec(source) ?? [];
    if (token === undefined) return undefined;
    spelled += character === undefined ? token : (RESPELLED.get(character) ?? character) + repetition;
    if (token === "|" || repetition.startsWith("?")) forks++;
    else if (repetition !== "") loops++;
  }
  // A fork doubles the paths to try. A loop, like the search for a start, may stop at any place in the text.
  const longestText = (MOST_PATHS / 2 ** forks) ** (1 / (loops + 1)) - 1;
  try {
    return {
      expression: new RegExp(spelled, "g"),
      suits: (text) => text.length <= longestText && !SURROGATE.test(text),
    };
  } catch {
    // RE2 will say what is wrong with it.
    return undefined;
  }
}
