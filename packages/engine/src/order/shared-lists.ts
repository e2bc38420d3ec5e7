/** A list, as its last item and the list before that. */
export interface SharedList<Item> {
  readonly last: Item;
  readonly rest: SharedList<Item> | undefined;
}

interface Branch<Item> extends SharedList<Item> {
  longer?: Map<Item, Branch<Item>>;
}

/**
 * Gives the list of each owner, asking twice rather than holding them all. Each comes with its commonest items first,
 * so that they share what they have in common. The dependencies of a chain of blocks then take as many links as there are
 * blocks, and not the square of that.
 */
export function shareLists<Owner, Item>(
  owners: readonly Owner[],
  listOf: (owner: Owner) => readonly Item[],
): (SharedList<Item> | undefined)[] {
  const counts = new Map<Item, number>();
  for (const owner of owners) for (const item of listOf(owner)) counts.set(item, (counts.get(item) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).map(([item]) => item);
  const ranks = new Map(commonest.map((item, rank) => [item, rank]));
  const root: Pick<Branch<Item>, "longer"> = {};
  return owners.map((owner) => {
    let branch: Branch<Item> | undefined;
    for (const rank of new Uint32Array(listOf(owner).map((item) => ranks.get(item) ?? 0)).sort()) {
      const last = commonest[rank] as Item;
      const parent = branch ?? root;
      parent.longer ??= new Map();
      const known: Branch<Item> | undefined = parent.longer.get(last);
      branch = known ?? { last, rest: branch };
      if (!known) parent.longer.set(last, branch);
    }
    return branch;
  });
}
