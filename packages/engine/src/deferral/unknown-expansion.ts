import type { Deferrals, Wait } from "@planwalk/deferring";
import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import type { UnknownExpansion } from "@planwalk/eval/internal";
import type { Change } from "@planwalk/plans";
import { waitForUnknowns } from "./causes.ts";

/** Rule: an unknown `count` or `for_each` defers all its instances. With deferral switched off it is an error. */
export function deferExpansion(deferrals: Deferrals<Change>, unknown: UnknownExpansion): Outcome<Wait> {
  const { address, by, range, unknowns } = unknown;
  if (!deferrals.allowed) {
    const needs = unknowns.length > 0 ? unknowns.map(({ text }) => text).join(", ") : "a value";
    const detail = `For its ${by} it needs ${needs}, which only apply will make known. Allow deferral, or apply that first with -target.`;
    return failed([error("Instances are not known yet", detail, range)]);
  }
  const wait = waitForUnknowns({ kind: by, subject: address.text, range }, unknowns, unknown.wait);
  if ("steps" in address) deferrals.deferModule(address, wait);
  return ok(wait);
}
