// Lays out one box for each resource block, with its instances inside, so that a large count costs no room.
import { Graph, layout } from "@dagrejs/dagre";
import type { DependencyGraph } from "@planwalk/engine";
import { BOX } from "../../box-metrics.ts";
import type { Box, Drawing, Status } from "../../messages.ts";
import { shortened } from "./excerpt.ts";
import type { PlannedInstance } from "./instances.ts";

const MOST_BOXES = 120;
const MOST_ARROWS = 300;
const MOST_ROWS = 4;
const MOST_CHARACTERS = 44;

function keysOf({ change: { address } }: PlannedInstance): string {
  const outer = address.module.text.replace(/module\.([^[.]+)(?=[[.]|$)/g, "$1");
  const own = address.text.slice(address.resourceText.length);
  return `${outer.includes("[") ? outer : ""} ${own}`.trim();
}

function rowsOf(instances: readonly PlannedInstance[]): Box["rows"] {
  if (instances.length === 0) return [{ status: "unchanged", text: "no instances" }];
  if (instances.length <= MOST_ROWS) {
    return instances.map((instance) => ({
      status: instance.status,
      text: `${shortened(keysOf(instance), MOST_CHARACTERS - 10)} ${instance.status}`.trim(),
    }));
  }
  const counts = new Map<Status, number>();
  for (const { status } of instances) counts.set(status, (counts.get(status) ?? 0) + 1);
  return Array.from(counts, ([status, count]) => ({ status, text: `${count} × ${status}` }));
}

function boxOf(address: string, instances: readonly PlannedInstance[]): Box {
  const title = shortened(address, MOST_CHARACTERS);
  const rows = rowsOf(instances);
  const characters = Math.max(title.length, ...rows.map(({ text }) => text.length + BOX.signColumns));
  const width = characters * BOX.character + 2 * BOX.padding;
  return { address, title, rows, x: 0, y: 0, width, height: (rows.length + 1) * BOX.line + 2 * BOX.padding };
}

export function draw({ nodes, edges }: DependencyGraph, instances: readonly PlannedInstance[]): Drawing | undefined {
  const byBlock = new Map(nodes.map(({ address }): [string, PlannedInstance[]] => [address, []]));
  for (const instance of instances) {
    const block = instance.change.address.configText;
    if (!byBlock.has(block)) byBlock.set(block, []);
    byBlock.get(block)?.push(instance);
  }
  if (byBlock.size > MOST_BOXES || edges.length > MOST_ARROWS) return undefined;
  if (byBlock.size === 0) return { width: 0, height: 0, boxes: [], arrows: [] };

  const boxes = Array.from(byBlock, ([address, members]) => boxOf(address, members));
  const graph = new Graph().setGraph({ nodesep: 20, ranksep: 40, marginx: 2, marginy: 2 });
  for (const { address, width, height } of boxes) graph.setNode(address, { width, height });
  for (const { from, to } of edges) graph.setEdge(to, from, {});
  layout(graph);
  return {
    width: graph.graph().width,
    height: graph.graph().height,
    boxes: boxes.map((box) => {
      const centre = graph.node(box.address);
      return { ...box, x: centre.x - box.width / 2, y: centre.y - box.height / 2 };
    }),
    arrows: edges.map(({ from, to }) => ({ from, to, points: graph.edge(to, from).points })),
  };
}
