import { FAILED } from "@planwalk/diagnostics/internal";
import type { ModuleInstance, Vertex } from "@planwalk/eval/internal";
import { evaluateCheck } from "./checks.ts";

/** Evaluates a declaration in every instance of its module, and tells whether all went well. */
export async function force(
  root: ModuleInstance,
  vertex: Vertex,
  only: (module: ModuleInstance) => boolean = () => true,
): Promise<boolean> {
  const modules = (await root.descendants(vertex.module)).filter(only);
  return !(await Promise.all(modules.map((module) => forceIn(module, vertex)))).includes(FAILED);
}

function forceIn(module: ModuleInstance, vertex: Vertex): Promise<unknown> | true {
  switch (vertex.kind) {
    case "value":
      return module.named(vertex.named).promise;
    case "resource":
      return module.named(vertex.block.named).promise;
    case "output":
      return module.output(vertex.output).promise;
    case "check":
      return evaluateCheck(module, vertex.check);
    case "action":
    case "expansion":
    case "module":
    case "provider":
      return true;
  }
}
