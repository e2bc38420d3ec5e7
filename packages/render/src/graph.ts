import { type Action, isReplace } from "@planwalk/plans/internal";
import { ACTIONS } from "./plan/actions.ts";
import { escapeLine } from "./text/escape.ts";

export interface GraphNode {
  readonly address: string;
  readonly action?: Action;
  readonly deferred?: boolean;
}

/** Addresses, and which depends on which. */
export interface Graph {
  readonly nodes: readonly GraphNode[];
  /** `from` depends on `to`. */
  readonly edges: readonly { readonly from: string; readonly to: string }[];
}

const LOOKS = {
  plain: { fill: "#f6f8fa", line: "#57606a" },
  create: { fill: "#dafbe1", line: "#1a7f37" },
  update: { fill: "#fff8c5", line: "#9a6700" },
  replace: { fill: "#ffe2cc", line: "#bc4c00" },
  remove: { fill: "#ffebe9", line: "#cf222e" },
  read: { fill: "#ddf4ff", line: "#0969da" },
  deferred: { fill: "#fbefff", line: "#8250df" },
} as const;

type Look = keyof typeof LOOKS;

function lookOf({ action = "no-op", deferred }: GraphNode): Look {
  if (deferred) return "deferred";
  if (isReplace(action)) return "replace";
  if (action === "delete" || action === "forget") return "remove";
  return action === "create" || action === "update" || action === "read" ? action : "plain";
}

/** The action is also in words, for those who cannot tell the colours apart. */
function labelLines({ address, action, deferred }: GraphNode): string[] {
  const status = deferred ? "deferred" : action && action !== "no-op" && ACTIONS[action].meaning;
  return status ? [escapeLine(address), status] : [escapeLine(address)];
}

/** Each address once, and also those that only an edge names. */
function allNodes({ nodes, edges }: Graph): GraphNode[] {
  const byAddress = new Map(nodes.map((node) => [node.address, node]));
  for (const address of edges.flatMap(({ from, to }) => [from, to])) {
    if (!byAddress.has(address)) byAddress.set(address, { address });
  }
  return [...byAddress.values()];
}

function toDot(graph: Graph): string[] {
  const escaped = (text: string) => text.replace(/["\\]/g, "\\$&");
  const id = (address: string) => `"${escaped(escapeLine(address))}"`;
  const nodes = allNodes(graph).map((node) => {
    // Graphviz reads HTML entities even in a plain label.
    const label = labelLines(node).map((line) => escaped(line).replaceAll("&", "&amp;"));
    const { fill, line } = LOOKS[lookOf(node)];
    const dashed = node.deferred ? ', style="rounded,filled,dashed"' : "";
    return `  ${id(node.address)} [label="${label.join("\\n")}", fillcolor="${fill}", color="${line}"${dashed}];`;
  });
  return [
    "digraph G {",
    '  rankdir = "RL";',
    '  node [shape=rect, style="rounded,filled", fontname="sans-serif"];',
    ...nodes,
    ...graph.edges.map(({ from, to }) => `  ${id(from)} -> ${id(to)};`),
    "}",
  ];
}

function toMermaid(graph: Graph): string[] {
  const nodes = allNodes(graph);
  const ids = new Map(nodes.map(({ address }, index) => [address, `n${index}`]));
  // A label is read as Markdown and then as HTML, so all but the plainest characters go by their numbers.
  // Even in quotes, "direction TB" would make the whole line a statement.
  const escaped = (text: string) =>
    text.replace(/[^a-z\d .,-]|(?<=direction) /giu, (each) => `#${each.codePointAt(0)};`);
  // Mermaid 11 finds line breaks, formulas and icons even then, so an invisible word joiner splits their markers.
  const defused = (text: string) => text.replace(/\\(?=n)|\$(?=\$)|:(?=fa-)|ﬂ(?=°)|¶(?=ß)/g, "$&\u2060");
  const plain = (text: string) => escaped(defused(text)).replace(/(?<=[a-z\d])#95;(?=[a-z\d])/gi, "_");
  const classes = [...new Set(nodes.map(lookOf))].map((look) => {
    const dashed = look === "deferred" ? ",stroke-dasharray:5 3" : "";
    return `  classDef ${look} fill:${LOOKS[look].fill},stroke:${LOOKS[look].line},color:#1f2328${dashed}`;
  });
  return [
    "flowchart RL",
    ...nodes.map(
      (node) => `  ${ids.get(node.address)}["${labelLines(node).map(plain).join("<br>")}"]:::${lookOf(node)}`,
    ),
    ...graph.edges.map(({ from, to }) => `  ${ids.get(from)} --> ${ids.get(to)}`),
    ...classes,
  ];
}

/** A graph as text for Graphviz or Mermaid. */
export function renderGraph(graph: Graph, format: "dot" | "mermaid"): string {
  return `${(format === "dot" ? toDot(graph) : toMermaid(graph)).join("\n")}\n`;
}
