import type { Status } from "../report/report.ts";
import { html } from "./dom.ts";

export const SIGNS: Record<Status, string> = {
  create: "+",
  update: "~",
  replace: "±",
  destroy: "−",
  forget: "·",
  read: "≤",
  move: "→",
  import: "↓",
  unchanged: "=",
  deferred: "?",
};

export const figure = (count: number) => count.toLocaleString("en");

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function notice(text: string): HTMLElement {
  return html("p", { class: "notice" }, text);
}

/** On a narrow screen an address breaks before a key or a name, rather than inside it. */
export function code(text: string): HTMLElement {
  return html("code", {}, ...text.split(/(?=\[["\d])|(?<=\.)/).flatMap((part) => [part, html("wbr", {})]));
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}
