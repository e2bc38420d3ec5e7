import { shortened } from "@planwalk/page/views/parts.ts";
import type { Excerpt } from "../../messages.ts";

export function excerpt<Item>(all: readonly Item[], most: number): Excerpt<Item> {
  return { items: all.slice(0, most), omitted: Math.max(0, all.length - most) };
}

export function linesOf(text: string): Excerpt<string> {
  const { items, omitted } = excerpt(text.trimEnd().split("\n"), 1500);
  return { items: items.map((line) => shortened(line, 1000)), omitted };
}
