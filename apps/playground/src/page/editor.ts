import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { Tabs } from "@planwalk/page/views/tabs.ts";
import type { Files, Place, Problem } from "../messages.ts";
import { language } from "./language.ts";

const COLOURS = HighlightStyle.define([
  { tag: [tags.typeName, tags.keyword], color: "var(--deferred)" },
  { tag: [tags.string, tags.labelName], color: "var(--create)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--replace)" },
  { tag: [tags.definition(tags.propertyName), tags.function(tags.variableName)], color: "var(--read)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

/** Edits several files, one at a time. Tab is left unbound, so that it moves the focus on. */
export class Editor {
  readonly #view: EditorView;
  readonly #tabs: Tabs<string>;
  readonly #extensions: Extension;
  #states = new Map<string, EditorState>();
  #current = "";

  constructor(tabRow: HTMLElement, parent: HTMLElement, onEdit: () => void) {
    this.#extensions = [
      [language, syntaxHighlighting(COLOURS), indentOnInput(), bracketMatching(), history()],
      [lintGutter(), lineNumbers(), highlightActiveLine(), EditorView.lineWrapping],
      // Mod-Enter belongs to the page, which applies a round.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "Configuration" }),
      EditorView.updateListener.of(({ state, docChanged }) => {
        this.#states.set(this.#current, state);
        if (docChanged) onEdit();
      }),
    ];
    this.#view = new EditorView({ parent });
    this.#tabs = new Tabs(tabRow, parent, (name) => this.#show(name));
  }

  get files(): Files {
    return Object.fromEntries(Array.from(this.#states, ([name, { doc }]) => [name, doc.toString()]));
  }

  open(files: Files): void {
    const extensions = this.#extensions;
    this.#states = new Map(Object.entries(files).map(([name, doc]) => [name, EditorState.create({ doc, extensions })]));
    const names = Object.keys(files);
    this.#tabs.setNames(names);
    this.#tabs.select(names[0] ?? "");
  }

  /** The problems must have been found in the texts as they are now. */
  mark(problems: readonly Problem[]): void {
    for (const [name, state] of this.#states) {
      const marks = problems.flatMap(({ severity, summary, detail, place }) =>
        place?.file === name ? [{ severity, from: place.start, to: place.end, message: `${summary}. ${detail}` }] : [],
      );
      if (name === this.#current) this.#view.dispatch(setDiagnostics(state, marks));
      else this.#states.set(name, state.update(setDiagnostics(state, marks)).state);
    }
    this.#tabs.flag((name) => problems.some(({ severity, place }) => severity === "error" && place?.file === name));
  }

  reveal({ file, start, end }: Place): void {
    this.#tabs.select(file);
    // The text may have become shorter since the place was found.
    const { length } = this.#view.state.doc;
    const selection = { anchor: Math.min(start, length), head: Math.min(end, length) };
    this.#view.focus();
    this.#view.dispatch({ selection, scrollIntoView: true });
  }

  #show(name: string): void {
    const state = this.#states.get(name);
    this.#current = name;
    if (state && state !== this.#view.state) this.#view.setState(state);
  }
}
