// Which boxes there are: one for each block, or one for all that a folded group holds.
import { type Edge, type Instance, STATUSES, type Status } from "../report/report.ts";

/** So many blocks of one type in one module fold together, as a module does. */
const CROWD = 12;
/** Groups start open, outer ones first, for as long as there are no more boxes than this. */
const COMFORTABLE = 80;

export interface Block {
  readonly address: string;
  /** The groups around it, from the outside in. */
  readonly groups: readonly string[];
  readonly instances: readonly Instance[];
}

export interface Box {
  readonly address: string;
  readonly isFolded: boolean;
  /** The innermost module around it, or "". */
  readonly module: string;
  readonly rows: readonly { readonly status: Status; readonly text: string }[];
}

export function modulesOf(calls: readonly string[]): string[] {
  return calls.map((_, index) => `module.${calls.slice(0, index + 1).join(".module.")}`);
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

export function blocksOf(all: readonly Instance[]): Block[] {
  const byBlock = grouped(all, ({ block }) => block);
  const typeOf = (address: string) => address.replace(/[^.]*$/, "*");
  const byType = grouped([...byBlock.keys()], typeOf);
  return Array.from(byBlock, ([address, instances]) => {
    const crowd = (byType.get(typeOf(address))?.length ?? 0) >= CROWD ? [typeOf(address)] : [];
    return { address, instances, groups: [...modulesOf(instances[0]?.calls ?? []), ...crowd] };
  });
}

function boxOf({ address, groups }: Block, open: ReadonlySet<string>): string {
  return groups.find((group) => !open.has(group)) ?? address;
}

export function openAtFirst(blocks: readonly Block[]): Set<string> {
  const open = new Set<string>();
  const boxes = grouped(blocks, (block) => boxOf(block, open));
  // A map's iteration also reaches what is added meanwhile.
  for (const [group, inside] of boxes) {
    if (!inside[0]?.groups.includes(group)) continue;
    const inner = grouped(inside, (block) => boxOf(block, new Set([...open, group])));
    if (inner.size > 1 && boxes.size - 1 + inner.size > COMFORTABLE) continue;
    open.add(group);
    boxes.delete(group);
    for (const [address, members] of inner) boxes.set(address, members);
  }
  return open;
}

function rowsOf(instances: readonly Instance[], isFolded: boolean): Box["rows"] {
  if (!isFolded && instances.length <= 3)
    return instances.map(({ status, keys }) => ({ status, text: `${status} ${keys}` }));
  const byStatus = grouped(instances, ({ status }) => status);
  return STATUSES.filter((status) => byStatus.has(status)).map((status) => ({
    status,
    text: `${byStatus.get(status)?.length} × ${status}`,
  }));
}

export function folded(blocks: readonly Block[], edges: readonly Edge[], open: ReadonlySet<string>) {
  const boxes = Array.from(
    grouped(blocks, (block) => boxOf(block, open)),
    ([address, inside]): Box => {
      const isFolded = address !== inside[0]?.address;
      const module = modulesOf(inside[0]?.instances[0]?.calls ?? []).findLast(
        (one) => open.has(one) && address.startsWith(`${one}.`),
      );
      return {
        address,
        isFolded,
        module: module ?? "",
        rows: rowsOf(
          inside.flatMap(({ instances }) => instances),
          isFolded,
        ),
      };
    },
  );
  const homes = new Map(blocks.map((block) => [block.address, boxOf(block, open)]));
  const arrows = new Map<string, Edge>();
  for (const edge of edges) {
    const [from, to] = [homes.get(edge.from), homes.get(edge.to)];
    if (from && to && from !== to) arrows.set(`${from} ${to}`, { from, to });
  }
  return { boxes, arrows: [...arrows.values()] };
}
