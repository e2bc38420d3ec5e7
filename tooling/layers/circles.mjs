// Holds the files of one package to an order in which they can be read.
import { posix } from "node:path";
import { importsIn } from "./imports.mjs";
import { CIRCLES, FOLDERS } from "./rows.mjs";

/** From the text of each file, by path, to its imports of the others. Imports of types count. */
export function importGraph(texts) {
  const importsOf = (file, text) =>
    importsIn(text)
      .filter(({ found }) => found.startsWith("."))
      .map(({ found, line }) => ({ target: posix.join(posix.dirname(file), found), line }))
      .filter(({ target }) => texts.has(target));
  return new Map(Array.from(texts, ([file, text]) => [file, importsOf(file, text)]));
}

/** Every file that `start` leads to, each with the shortest chain of imports that gets there. */
function chainsFrom(graph, start) {
  const chains = new Map(graph.get(start).map(({ target }) => [target, [start, target]]));
  for (const [file, chain] of chains) {
    for (const { target } of graph.get(file)) if (!chains.has(target)) chains.set(target, [...chain, target]);
  }
  return chains;
}

/** One line for each group of files that import each other, unless a declared circle holds all of it. */
export function circleProblems(graph) {
  const chains = new Map(Array.from(graph.keys(), (file) => [file, chainsFrom(graph, file)]));
  return [...chains].flatMap(([file, reached]) => {
    const group = [...reached.keys()].filter((other) => chains.get(other).has(file)).sort();
    const isDeclared = CIRCLES.some((place) => group.every((member) => member.startsWith(place)));
    if (group[0] !== file || isDeclared) return [];
    const names = reached.get(file).map((one) => posix.relative(posix.dirname(file), one));
    return `${file}: is in a circle of ${group.length} files: ${names.join(" > ")}`;
  });
}

/** For a package whose folders are layers. A file directly in `src` stands above them all. */
export function folderProblems(dir, graph) {
  const order = FOLDERS[dir];
  if (!order) return [];
  const folderOf = (file) => /^([^/]+)\//.exec(file.slice(`${dir}/src/`.length))?.[1];
  const rowOf = (file) => (folderOf(file) ? order.indexOf(folderOf(file)) : order.length);
  return [...graph].flatMap(([file, imports]) => {
    if (rowOf(file) < 0) return `${file}: its folder has no row in tooling/layers/rows.mjs`;
    const upward = imports.filter(({ target }) => rowOf(target) > rowOf(file));
    return upward.map(({ target, line }) => `${file}:${line}: ${target} is in a later layer than ${folderOf(file)}`);
  });
}
