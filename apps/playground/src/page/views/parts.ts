// Small pieces that several views share.
import { button, type Child, html } from "@planwalk/page/views/dom.ts";
import { counted } from "@planwalk/page/views/parts.ts";
import type { Excerpt, Place } from "../../messages.ts";

export type Reveal = (place: Place) => void;

export function placeLink(place: Place, reveal: Reveal): HTMLElement {
  return button(`${place.file}:${place.line}`, () => reveal(place), { class: "place" });
}

export function omission({ omitted }: Excerpt<unknown>, noun: string): Child {
  return omitted > 0 && html("p", { class: "omission" }, `and ${counted(omitted, `more ${noun}`)}`);
}
