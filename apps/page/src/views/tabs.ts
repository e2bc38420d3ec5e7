import { html } from "./dom.ts";

/** A row of tabs over one panel. The row is one stop for the Tab key, and arrows move within it. */
export class Tabs<Name extends string> {
  readonly #row: HTMLElement;
  readonly #panel: HTMLElement;
  readonly #onSelect: (name: Name) => void;
  #buttons = new Map<Name, HTMLElement>();

  constructor(row: HTMLElement, panel: HTMLElement, onSelect: (name: Name) => void) {
    this.#row = row;
    this.#panel = panel;
    this.#onSelect = onSelect;
  }

  setNames(names: readonly Name[]): void {
    this.#buttons = new Map(names.map((name, index) => [name, this.#button(name, index, names)]));
    this.#row.replaceChildren(...this.#buttons.values());
  }

  select(selected: Name): void {
    for (const [name, button] of this.#buttons) {
      button.setAttribute("aria-selected", String(name === selected));
      button.tabIndex = name === selected ? 0 : -1;
      if (name === selected) this.#panel.setAttribute("aria-labelledby", button.id);
    }
    this.#onSelect(selected);
  }

  flag(isFlagged: (name: Name) => boolean): void {
    for (const [name, button] of this.#buttons) button.classList.toggle("flagged", isFlagged(name));
  }

  #button(name: Name, index: number, names: readonly Name[]): HTMLElement {
    const button = html(
      "button",
      { role: "tab", id: `${this.#row.id}-${index}`, "aria-controls": this.#panel.id },
      name,
    );
    const targets: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    button.addEventListener("click", () => this.select(name));
    button.addEventListener("keydown", (event) => {
      const target = targets[event.key];
      const next = target === undefined ? undefined : names.at(target % names.length);
      if (next === undefined) return;
      event.preventDefault();
      this.select(next);
      this.#buttons.get(next)?.focus();
    });
    return button;
  }
}
