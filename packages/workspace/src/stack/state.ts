import { type ComponentAddress, isPartlyExpandedComponent, parseComponentAddress } from "@planwalk/addrs/internal";
import {
  declaresComponent,
  newComponent,
  parseStackState,
  type StackState,
  sameStackState,
} from "@planwalk/stack-runtime/internal";
import {
  checkDescent,
  formatLongStateFile,
  parseStateFile,
  pushRefusal,
  type SchemaLookup,
  type StoredText,
  sameState,
} from "@planwalk/states/internal";
import type { LongText } from "@planwalk/values";
import type { Operation } from "../operation.ts";
import { schemaLookup } from "../reports/schemas.ts";
import { requirementsOf } from "../workdir/providers.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { holdsSomething, type StackSession, stackStateIn } from "./backend.ts";
import { loadStackAt } from "./configuration.ts";

export function schemasFor(op: Operation, workdir: Workdir, { components }: StackState): Promise<SchemaLookup> {
  const ofStack = [...components.values()].flatMap(({ state }) => requirementsOf({ state }));
  return schemaLookup(op, workdir, { ofStack });
}

function oneComponent(op: Operation, text: string): ComponentAddress {
  const address = op.take(parseComponentAddress(text));
  if (isPartlyExpandedComponent(address))
    op.fail("Not a single instance", `${text} is no single instance. Give its key.`);
  return address;
}

/** A component's part, as the state file of a root module, or else the whole state. */
export function pullFrom(op: Operation, { file, longText = "" }: StackSession, text: string | undefined): LongText {
  if (text === undefined) return longText;
  const address = oneComponent(op, text);
  const stored = file?.state.components.get(address.text);
  if (file && stored) return formatLongStateFile({ ...stored, terraformVersion: file.terraformVersion });
  const others = [...(file?.state.components.keys() ?? [])].join(", ") || "none";
  return op.fail("Not in the state", `The state has no ${address.text}. It has ${others}.`);
}

/** Makes the state of a root module that of a component. */
export async function pushComponent(
  op: Operation,
  workdir: Workdir,
  session: StackSession,
  text: string,
  file: StoredText,
  force: boolean,
) {
  const address = oneComponent(op, text);
  const incoming = op.take(parseStateFile(file));
  if (!force && !declaresComponent(op.take(loadStackAt(op, workdir)), address))
    op.fail(
      "The state was not pushed",
      `No block of the stack could give ${address.text}. Check its name and its keys.`,
    );
  const whole = stackStateIn(session);
  const { components } = whole;
  const stored = components.get(address.text) ?? newComponent(address, incoming.lineage);
  if (!force && !stored.state.isEmpty)
    op.check(checkDescent(stored, incoming, sameState(stored.state, incoming.state)));
  const twin = [...components.values()].find(
    (one) => one !== stored && one.lineage === incoming.lineage && !one.state.isEmpty,
  );
  if (!force && twin)
    op.check([pushRefusal(`${twin.address.text} has that state already, and two components cannot share objects.`)]);
  const serial = Math.max(incoming.serial, stored.serial);
  const adopted = { ...stored, lineage: incoming.lineage, serial, state: incoming.state };
  op.check(await session.save({ ...whole, components: new Map(components).set(address.text, adopted) }));
}

/** Stores the state of a whole deployment. The serial always rises, so that earlier plans are stale. */
export async function pushDeployment(
  op: Operation,
  session: StackSession,
  file: StoredText,
  force: boolean,
): Promise<void> {
  const incoming = op.take(parseStackState(file));
  const stored = session.file;
  if (stored && !force && holdsSomething(session))
    op.check(checkDescent(stored, incoming, sameStackState(stored.state, incoming.state)));
  op.check(await session.replace({ ...incoming, serial: Math.max(incoming.serial, (stored?.serial ?? -1) + 1) }));
  op.check(await session.recover());
}
