import { hclLanguage } from "codemirror-lang-hcl";

/**
 * HCL for the editor. Its parser builds a tree by recursion, up to 2,500 levels deep, which overflows the stack or not
 * by how V8 has compiled it so far. That would throw the edit away, so such a text goes without colours instead.
 */
export const language = hclLanguage.configure({
  wrap: (parse) => ({
    get parsedPos() {
      return parse.parsedPos;
    },
    get stoppedAt() {
      return parse.stoppedAt;
    },
    stopAt: (position) => parse.stopAt(position),
    advance() {
      try {
        return parse.advance();
      } catch {
        return hclLanguage.parser.parse("");
      }
    },
  }),
});
