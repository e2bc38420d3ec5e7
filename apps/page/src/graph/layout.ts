import { Graph, layout } from "@dagrejs/dagre";
import type { Edge } from "../report/report.ts";

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Sized {
  readonly address: string;
  readonly width: number;
  readonly height: number;
}

/** Places boxes in columns, each to the right of those that it depends on. A box's point is its top left corner. */
export function laidOut<Box extends Sized>(boxes: readonly Box[], edges: readonly Edge[]) {
  const graph = new Graph().setGraph({ rankdir: "LR", nodesep: 16, edgesep: 8, ranksep: 72, marginx: 12, marginy: 12 });
  for (const { address, width, height } of boxes) graph.setNode(address, { width, height });
  for (const { from, to } of edges) graph.setEdge(to, from, {});
  layout(graph);

  const halfWidths = new Map<number, number>();
  for (const { address, width } of boxes) {
    const middle = Math.round(graph.node(address).x);
    halfWidths.set(middle, Math.max(halfWidths.get(middle) ?? 0, width / 2));
  }
  // Dagre keeps a lane free through each column. A line that bends only between columns therefore meets no box.
  function pathOf({ from, to }: Edge): string {
    const [start, end] = [graph.node(to), graph.node(from)];
    const lanes: Point[] = graph
      .edge(to, from)
      .points.slice(1, -1)
      .filter(({ x }: Point) => halfWidths.has(Math.round(x)));
    const way = Math.sign(end.x - start.x);
    const side = ({ x }: Point, sign: number) => x + sign * way * (halfWidths.get(Math.round(x)) ?? 0);
    const bends = [...lanes, end].map((next: Point, index) => {
      const last: Point = lanes[index - 1] ?? start;
      const [leave, enter] = [side(last, 1), side(next, -1) - way * 8];
      return `H${leave}C${(leave + enter) / 2} ${last.y} ${(leave + enter) / 2} ${next.y} ${enter} ${next.y}`;
    });
    return `M${start.x + (way * start.width) / 2} ${start.y}${bends.join("")}H${end.x - (way * end.width) / 2}`;
  }
  const { width, height }: { width: number; height: number } = graph.graph();
  return {
    width,
    height,
    boxes: boxes.map((box) => {
      const centre: Point = graph.node(box.address);
      return { ...box, x: centre.x - box.width / 2, y: centre.y - box.height / 2 };
    }),
    arrows: edges.map((edge) => ({ ...edge, path: pathOf(edge) })),
  };
}
