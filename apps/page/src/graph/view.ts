import type { Contents } from "../report/report.ts";
import { button, html, setChildren } from "../views/dom.ts";
import { counted, notice } from "../views/parts.ts";
import { blocksOf, folded, openAtFirst } from "./fold.ts";
import { picture } from "./picture.ts";
import { Viewport } from "./viewport.ts";

/** Beyond these, laying out would hold the page up for seconds. */
const MOST_BOXES = 250;
const MOST_ARROWS = 600;

/** The blocks and what they depend on, with zoom, and with modules that fold. */
export function graphView({ instances, edges }: Omit<Contents, "links">, onPick: (block: string) => void): HTMLElement {
  if (instances.length === 0) return notice("There are no instances to draw.");
  const blocks = blocksOf(instances);
  const open = openAtFirst(blocks);
  const viewport = new Viewport();
  const folds = html("div", { class: "folds" });
  const view = html(
    "div",
    { class: "graph-view" },
    html("div", { class: "tools" }, ...viewport.buttons, folds),
    viewport.element,
    html(
      "p",
      { class: "caption" },
      "An arrow leads from a block to one that depends on it. Drag to move; Ctrl and the wheel zoom.",
    ),
  );

  function toggle(group: string): void {
    if (!open.delete(group)) open.add(group);
    draw();
    // What was pressed is gone, and the focus goes to what undoes it.
    view.querySelector<HTMLElement>(`[data-address="${CSS.escape(group)}"]`)?.focus();
  }

  function draw(): void {
    const visible = new Set(
      blocks.flatMap(({ groups }) =>
        groups.filter((_, index) => groups.slice(0, index + 1).every((one) => open.has(one))),
      ),
    );
    const foldButton = (group: string) =>
      button(`▾ ${group.replaceAll(".module.", " › ")}`, () => toggle(group), {
        class: "tool",
        "aria-label": `Fold ${group}`,
        "data-address": group,
      });
    setChildren(folds, Array.from(visible, foldButton));
    const { boxes, arrows } = folded(blocks, edges, open);
    if (boxes.length <= MOST_BOXES && arrows.length <= MOST_ARROWS) {
      viewport.show(picture(boxes, arrows, ({ address, isFolded }) => (isFolded ? toggle : onPick)(address)));
      return;
    }
    const size = `${counted(boxes.length, "block")} and ${counted(arrows.length, "arrow")}`;
    setChildren(viewport.element, [notice(`${size} are too many to draw. Fold some, or show fewer.`)]);
  }

  draw();
  queueMicrotask(() => viewport.start());
  return view;
}
