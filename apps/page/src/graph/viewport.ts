import { button, html } from "../views/dom.ts";

const STEP = 1.3;
const MARGIN = 60;
/** Below this the text is hard to read, so a picture starts no smaller, and scrolls. */
const READABLE = 0.7;
const [SMALLEST, LARGEST] = [0.03, 3];

interface Picture {
  readonly element: SVGElement;
  readonly width: number;
  readonly height: number;
  /** Where to look first, since a corner may be empty. */
  readonly start: { readonly x: number; readonly y: number };
}

/** Zooms a picture. Moving around in it is the browser's own scrolling, which keys, wheels and fingers know already. */
export class Viewport {
  readonly element = html("div", { class: "viewport", tabindex: 0, role: "group", "aria-label": "Dependency graph" });
  readonly buttons = [
    button("−", () => this.#zoomTo(this.#scale / STEP), { class: "tool", "aria-label": "Zoom out" }),
    button("+", () => this.#zoomTo(this.#scale * STEP), { class: "tool", "aria-label": "Zoom in" }),
    button("Fit", () => this.#zoomTo(this.#fitting), { class: "tool" }),
  ];
  #picture: Picture | undefined;
  #scale = 1;

  constructor() {
    const { element } = this;
    element.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const { left, top } = element.getBoundingClientRect();
      this.#zoomTo(this.#scale * STEP ** (-event.deltaY / 100), event.clientX - left, event.clientY - top);
    });
    element.addEventListener("pointermove", ({ buttons, pointerType, movementX, movementY }) => {
      if (buttons === 1 && pointerType === "mouse") element.scrollBy(-movementX, -movementY);
    });
  }

  show(picture: Picture): void {
    this.#picture = picture;
    this.element.replaceChildren(picture.element);
    this.#zoomTo(this.#scale);
  }

  /** Once it is in the document and has a size. */
  start(): void {
    this.#zoomTo(Math.max(READABLE, this.#fitting));
    const { x = 0, y = 0 } = this.#picture?.start ?? {};
    this.element.scrollTo(x * this.#scale - MARGIN, y * this.#scale - this.element.clientHeight / 2);
  }

  get #fitting(): number {
    const { width = 1, height = 1 } = this.#picture ?? {};
    return Math.min(1, (this.element.offsetWidth - 4) / width, (this.element.offsetHeight - 4) / height);
  }

  /** What lies at `x` and `y` of the view stays there. */
  #zoomTo(wanted: number, x = this.element.clientWidth / 2, y = this.element.clientHeight / 2): void {
    if (!this.#picture) return;
    const scale = Math.min(LARGEST, Math.max(SMALLEST, wanted));
    const growth = scale / this.#scale;
    const { scrollLeft, scrollTop } = this.element;
    this.#scale = scale;
    this.#picture.element.style.width = `${this.#picture.width * scale}px`;
    this.element.scrollTo((scrollLeft + x) * growth - x, (scrollTop + y) * growth - y);
  }
}
