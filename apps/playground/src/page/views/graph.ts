import { BOX } from "../../box-metrics.ts";
import type { Box, Drawing, Point } from "../../messages.ts";
import { type Child, html, svg } from "../dom.ts";
import { notice, SIGNS } from "./parts.ts";

/** Below this scale the text is hard to read, so the graph scrolls instead. */
const SMALLEST_SCALE = 0.75;

function boxShape({ x, y, width, height, address, title, rows }: Box): SVGElement {
  const baseline = (row: number) => BOX.padding + (row + 0.7) * BOX.line;
  const status = (rows.find((row) => row.status !== "unchanged") ?? rows[0])?.status;
  return svg(
    "g",
    { class: `box ${status}`, transform: `translate(${x} ${y})` },
    svg("title", {}, address),
    svg("rect", { width, height, rx: 8 }),
    svg("text", { class: "name", x: BOX.padding, y: baseline(0) }, title),
    ...rows.map(({ status, text }, index) =>
      svg("text", { class: status, x: BOX.padding, y: baseline(index + 1) }, `${SIGNS[status]} ${text}`),
    ),
  );
}

/** Each inner point pulls the line towards it, which rounds the corners. */
function curveThrough(points: readonly Point[]): string {
  const steps = points.map(({ x, y }, index) => {
    const next = points[index + 1];
    if (index === 0 || !next) return `${index === 0 ? "M" : "L"}${x} ${y}`;
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  return steps.join("");
}

function arrowShape({ from, to, points }: Drawing["arrows"][number]): SVGElement {
  const attributes = { class: "arrow", d: curveThrough(points), "marker-end": "url(#arrowhead)" };
  return svg("path", attributes, svg("title", {}, `${from} depends on ${to}`));
}

export function graphView(drawing: Drawing | undefined): Child[] {
  if (!drawing) return [notice("This graph has too many blocks or arrows to draw here.")];
  const { width, height, boxes, arrows } = drawing;
  if (boxes.length === 0) return [notice("This configuration has no resources.")];
  const arrowhead = svg(
    "marker",
    { id: "arrowhead", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 6, markerHeight: 6, orient: "auto" },
    svg("path", { d: "M0 0L8 4L0 8z" }),
  );
  const picture = svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${width} ${height}`, "font-size": BOX.fontSize, "aria-label": "Dependency graph" },
    arrowhead,
    ...arrows.map(arrowShape),
    ...boxes.map(boxShape),
  );
  picture.style.width = `clamp(${width * SMALLEST_SCALE}px, 100%, ${width}px)`;
  return [picture, html("p", { class: "caption" }, "An arrow leads from a block to one that depends on it.")];
}
