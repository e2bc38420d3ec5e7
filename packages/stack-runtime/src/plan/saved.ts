import { parseComponentAddress } from "@planwalk/addrs/internal";
import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { decodeSavedPlan, encodeSavedPlan, joinedBytes, type SavedPlan } from "@planwalk/plans/internal";
import crc32 from "crc-32";
import type { ComponentPlan, StackPlan } from "./stack-plan.ts";
import { shownTargets } from "./targets.ts";

// The line "planwalk stack plan VERSION CHECKSUM", one line of JSON that the checksum covers, and then the root's plan and
// each component's, as ordinary saved plans with checksums of their own.
const FORMAT_VERSION = 2;
const HEADING = /^planwalk stack plan (\d{1,9}) (-?\d{1,10})\n/;
const NEWLINE = 0x0a;

/** `modules` are the folders of the `StackConfig`, and `workspace` is the deployment. */
export interface SavedStackPlan extends Omit<SavedPlan, "plan"> {
  readonly plan: StackPlan;
}

interface Contents extends Pick<StackPlan, "dropped" | "alreadyGone" | "unexpanded" | "moves"> {
  readonly targets?: readonly string[];
  readonly components: readonly (Omit<ComponentPlan, "plan" | "address"> & { readonly address: string })[];
  readonly lengths: readonly number[];
}

/** The result holds sensitive values in the clear, as a state does, but no ephemeral ones. */
export function encodeStackPlan({ plan, ...basis }: SavedStackPlan): Uint8Array {
  const parts = [
    encodeSavedPlan({ ...basis, plan: { ...plan.root, targets: [] } }),
    ...plan.components.map((one) => encodeSavedPlan({ ...basis, modules: [], plan: one.plan })),
  ];
  const contents: Contents = {
    components: plan.components.map(({ plan: _, address, ...rest }) => ({ ...rest, address: address.text })),
    dropped: plan.dropped,
    alreadyGone: plan.alreadyGone,
    moves: plan.moves,
    targets: plan.root.targets.map(({ text }) => text),
    unexpanded: plan.unexpanded,
    lengths: parts.map(({ length }) => length),
  };
  const line = JSON.stringify(contents);
  parts.unshift(new TextEncoder().encode(`planwalk stack plan ${FORMAT_VERSION} ${crc32.str(line)}\n${line}\n`));
  return joinedBytes(parts);
}

export function decodeStackPlan(bytes: Uint8Array, fileName: string): Outcome<SavedStackPlan> {
  const refuse = (problem: string) =>
    failed([
      error(
        "Cannot use the saved plan",
        `${fileName} ${problem}. Make a new one with "planwalk stack plan -out=FILE".`,
      ),
    ]);
  const decoder = new TextDecoder();
  const heading = HEADING.exec(decoder.decode(bytes.subarray(0, 64)));
  if (!heading) return refuse("is not the plan of a stack");
  if (Number(heading[1]) < 1 || Number(heading[1]) > FORMAT_VERSION)
    return refuse(`is in format version ${heading[1]}, and this release reads versions 1 to ${FORMAT_VERSION}`);
  let offset = bytes.indexOf(NEWLINE, heading[0].length) + 1;
  const line = decoder.decode(bytes.subarray(heading[0].length, offset - 1));
  if (offset === 0 || line === "" || crc32.str(line) !== Number(heading[2]))
    return refuse("has been cut short or changed");

  const { components: listed, lengths, targets = [], ...rest }: Contents = JSON.parse(line);
  const partAt = (index: number) => {
    const start = offset;
    offset += lengths[index] ?? 0;
    return decodeSavedPlan(bytes.subarray(start, offset), fileName);
  };
  const root = partAt(0);
  if (!root.ok) return root;
  const components: ComponentPlan[] = [];
  for (const [index, entry] of listed.entries()) {
    const [address, part] = [parseComponentAddress(entry.address), partAt(index + 1)];
    if (!address.ok || !part.ok) return refuse("has been cut short or changed");
    components.push({ ...entry, address: address.value, plan: part.value.plan });
  }
  return ok({
    ...root.value,
    plan: { ...rest, root: { ...root.value.plan, targets: shownTargets(targets) }, components },
  });
}
