// Small pieces that several views share.
import type { Excerpt, Place, Status } from "../../messages.ts";
import { type Child, html } from "../dom.ts";

export type Reveal = (place: Place) => void;

export const SIGNS: Record<Status, string> = {
  create: "+",
  update: "~",
  replace: "±",
  destroy: "−",
  forget: "·",
  read: "≤",
  unchanged: "=",
  deferred: "?",
};

export const figure = (count: number) => count.toLocaleString("en");

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function placeLink(place: Place, reveal: Reveal): HTMLElement {
  const link = html("button", { class: "place" }, `${place.file}:${place.line}`);
  link.addEventListener("click", () => reveal(place));
  return link;
}

export function omission({ omitted }: Excerpt<unknown>, noun: string): Child {
  return omitted > 0 && html("p", { class: "omission" }, `and ${counted(omitted, `more ${noun}`)}`);
}

export function notice(text: string): HTMLElement {
  return html("p", { class: "notice" }, text);
}
