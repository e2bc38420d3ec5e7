// Graphs can be deep, so nothing here recurses.

export type Edges<Node> = (node: Node) => Iterable<Node>;

/** The strongly connected components, each after all that it has edges to (Tarjan's algorithm). */
export function components<Node>(nodes: Iterable<Node>, edges: Edges<Node>): Node[][] {
  interface Visit {
    readonly node: Node;
    readonly index: number;
    readonly unexplored: Iterator<Node>;
    lowest: number;
    isPlaced: boolean;
  }
  const visits = new Map<Node, Visit>();
  const unplaced: Visit[] = [];
  const trail: Visit[] = [];
  const found: Node[][] = [];
  const enter = (node: Node) => {
    const visit = {
      node,
      index: visits.size,
      lowest: visits.size,
      unexplored: edges(node)[Symbol.iterator](),
      isPlaced: false,
    };
    visits.set(node, visit);
    unplaced.push(visit);
    trail.push(visit);
  };

  for (const start of nodes) {
    if (!visits.has(start)) enter(start);
    for (let visit = trail.at(-1); visit; visit = trail.at(-1)) {
      const edge = visit.unexplored.next();
      if (!edge.done) {
        const target = visits.get(edge.value);
        if (!target) enter(edge.value);
        else if (!target.isPlaced) visit.lowest = Math.min(visit.lowest, target.index);
        continue;
      }
      trail.pop();
      const caller = trail.at(-1);
      if (caller) caller.lowest = Math.min(caller.lowest, visit.lowest);
      if (visit.lowest !== visit.index) continue;
      const members = unplaced.splice(unplaced.lastIndexOf(visit));
      for (const member of members) member.isPlaced = true;
      found.push(members.map(({ node }) => node));
    }
  }
  return found;
}

/** The nodes along a shortest cycle through `start`, beginning with it. */
export function cycleThrough<Node>(start: Node, edges: Edges<Node>): Node[] {
  const cameFrom = new Map<Node, Node | undefined>([[start, undefined]]);
  for (const node of cameFrom.keys()) {
    for (const next of edges(node)) {
      if (next === start) {
        const cycle: Node[] = [];
        for (let at: Node | undefined = node; at !== undefined; at = cameFrom.get(at)) cycle.push(at);
        return cycle.reverse();
      }
      if (!cameFrom.has(next)) cameFrom.set(next, node);
    }
  }
  return [];
}

/** The starts, and all that they lead to. */
export function reachable<Node>(starts: Iterable<Node>, edges: Edges<Node>): Set<Node> {
  const reached = new Set(starts);
  for (const node of reached) for (const next of edges(node)) reached.add(next);
  return reached;
}
