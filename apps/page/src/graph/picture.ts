import type { Edge } from "../report/report.ts";
import { svg } from "../views/dom.ts";
import { SIGNS, shortened } from "../views/parts.ts";
import type { Box } from "./fold.ts";
import { laidOut } from "./layout.ts";

/** In pixels, for a monospaced font. */
const TEXT = { size: 12.5, character: 7.6, line: 19, padding: 9 };
const MOST_CHARACTERS = 48;

function withLines(box: Box) {
  const { address, module, isFolded, rows } = box;
  const name = module ? address.slice(module.length + 1) : address;
  const lines = [
    ...(module ? [{ look: "unchanged", text: module.replaceAll(".module.", " › ") }] : []),
    { look: "name", text: isFolded ? `▸ ${name}` : name },
    ...rows.map(({ status, text }) => ({ look: status, text: `${SIGNS[status]} ${text}` })),
  ].map(({ look, text }) => ({ look, text: shortened(text.trim(), MOST_CHARACTERS) }));
  const width = Math.ceil(Math.max(...lines.map(({ text }) => text.length)) * TEXT.character) + 2 * TEXT.padding;
  return { ...box, lines, width, height: lines.length * TEXT.line + 2 * TEXT.padding };
}

/** Each box is a button. While it has the pointer or the focus, its arrows stand out. */
export function picture(boxes: readonly Box[], edges: readonly Edge[], onPress: (box: Box) => void) {
  const { width, height, ...placed } = laidOut(boxes.map(withLines), edges);
  const arrows = placed.arrows.map(({ from, to, path }) => ({
    ends: [from, to],
    shape: svg(
      "path",
      { class: "arrow", d: path, "marker-end": "url(#arrowhead)" },
      svg("title", {}, `${from} depends on ${to}`),
    ),
  }));
  const light = (address: string) => {
    for (const { ends, shape } of arrows) shape.classList.toggle("lit", ends.includes(address));
  };
  const shapes = placed.boxes.map((box) => {
    const { address, isFolded, rows, lines } = box;
    const status = (rows.find((row) => row.status !== "unchanged") ?? rows[0])?.status;
    const shape = svg(
      "g",
      {
        class: `box ${status}${isFolded ? " folded" : ""}`,
        transform: `translate(${box.x} ${box.y})`,
        role: "button",
        tabindex: 0,
        "aria-label": `${isFolded ? "Unfold " : ""}${address}: ${rows.map(({ text }) => text.trim()).join(", ")}`,
        "data-address": address,
      },
      svg("title", {}, address),
      svg("rect", { width: box.width, height: box.height, rx: 8 }),
      ...lines.map(({ look, text }, index) =>
        svg("text", { class: look, x: TEXT.padding, y: TEXT.padding + (index + 0.72) * TEXT.line }, text),
      ),
    );
    shape.addEventListener("click", () => onPress(box));
    shape.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onPress(box);
    });
    for (const type of ["focus", "pointerenter"]) shape.addEventListener(type, () => light(address));
    return shape;
  });
  const arrowhead = svg(
    "marker",
    {
      id: "arrowhead",
      viewBox: "0 0 8 8",
      refX: 8,
      refY: 4,
      markerWidth: 8,
      markerHeight: 8,
      markerUnits: "userSpaceOnUse",
      orient: "auto",
    },
    svg("path", { d: "M0 0L8 4L0 8z" }),
  );
  const attributes = { class: "graph", viewBox: `0 0 ${width} ${height}`, "font-size": TEXT.size };
  const start = placed.boxes.reduce((a, b) => (b.x < a.x ? b : a));
  return {
    width,
    height,
    start,
    element: svg("svg", attributes, arrowhead, ...arrows.map(({ shape }) => shape), ...shapes),
  };
}
