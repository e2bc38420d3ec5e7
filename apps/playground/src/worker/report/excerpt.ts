import type { Excerpt } from "../../messages.ts";

export function excerpt<Item>(all: readonly Item[], most: number): Excerpt<Item> {
  return { items: all.slice(0, most), omitted: Math.max(0, all.length - most) };
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}
