// The only way that the page makes elements. A string is always a text node, never markup.

export type Child = Node | string | false | undefined;
type Attributes = Readonly<Record<string, string | number>>;

function filled<Made extends Element>(element: Made, attributes: Attributes, children: readonly Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  setChildren(element, children);
  return element;
}

export function setChildren(element: Element, children: readonly Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function html<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes: Attributes, ...children: Child[]) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: keyof SVGElementTagNameMap, attributes: Attributes, ...children: Child[]): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** For a live region, which a screen reader would read out again at every rewrite. */
export function announce(region: Element, children: readonly Child[]): void {
  const next = html("div", {}, ...children);
  if (next.textContent !== region.textContent) region.replaceChildren(...next.childNodes);
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element "${id}".`);
  return element;
}

export function button(label: string, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const made = html("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", onClick);
  return made;
}
