import fc from "fast-check";
import { expect, test } from "vitest";
import { renderGraph } from "./index.ts";

const graph = {
  nodes: [
    { address: 'x_net.a["<&>"]', action: "create" },
    { address: "x_vm.b[*]", action: "create", deferred: true },
  ],
  edges: [
    { from: "x_vm.b[*]", to: 'x_net.a["<&>"]' },
    { from: "x_vm.b[*]", to: "x_key.c" },
  ],
};

test("DOT", () => {
  expect(renderGraph(graph, "dot")).toMatchInlineSnapshot(`
    "digraph G {
      rankdir = "RL";
      node [shape=rect, style="rounded,filled", fontname="sans-serif"];
      "x_net.a[\\"<&>\\"]" [label="x_net.a[\\"<&amp;>\\"]\\ncreate", fillcolor="#dafbe1", color="#1a7f37"];
      "x_vm.b[*]" [label="x_vm.b[*]\\ndeferred", fillcolor="#fbefff", color="#8250df", style="rounded,filled,dashed"];
      "x_key.c" [label="x_key.c", fillcolor="#f6f8fa", color="#57606a"];
      "x_vm.b[*]" -> "x_net.a[\\"<&>\\"]";
      "x_vm.b[*]" -> "x_key.c";
    }
    "
  `);
});

test("Mermaid", () => {
  expect(renderGraph(graph, "mermaid")).toMatchInlineSnapshot(`
    "flowchart RL
      n0["x_net.a#91;#34;#60;#38;#62;#34;#93;<br>create"]:::create
      n1["x_vm.b#91;#42;#93;<br>deferred"]:::deferred
      n2["x_key.c"]:::plain
      n1 --> n0
      n1 --> n2
      classDef create fill:#dafbe1,stroke:#1a7f37,color:#1f2328
      classDef deferred fill:#fbefff,stroke:#8250df,color:#1f2328,stroke-dasharray:5 3
      classDef plain fill:#f6f8fa,stroke:#57606a,color:#1f2328
    "
  `);
});

test.each([
  ["direction TB", "direction#32;TB"],
  ["a\\nb", "a#92;#8288;nb"],
  ["$$x", "#36;#8288;#36;x"],
  ["fa:fa-car", "fa#58;#8288;fa-car"],
])("Mermaid does not take %s for its own syntax", (address, label) => {
  expect(renderGraph({ nodes: [{ address }], edges: [] }, "mermaid")).toContain(`n0["${label}"]`);
});

test("no address can leave its quotes", () => {
  const address = fc.string({ unit: fc.constantFrom(...'a_"\\\n`#;<&]%\x1b😀'), minLength: 1 });
  const property = fc.property(address, (text) => {
    const lines = (format) => renderGraph({ nodes: [{ address: text }], edges: [] }, format).split("\n");
    expect(lines("dot")[3]).toMatch(/^ {2}"([^"\\]|\\["\\])*" \[label="([^"\\&]|\\["\\]|&amp;)*", fillcolor=/);
    expect(lines("mermaid")[1]).toMatch(/^ {2}n0\["(\w|#\d+;)*"\]:::plain$/);
  });
  fc.assert(property, { seed: 7 });
});
