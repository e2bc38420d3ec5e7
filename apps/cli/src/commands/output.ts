import { didYouMean, type Outcome, ok, warning } from "@planwalk/diagnostics/internal";
import { renderOutputs, renderValue, withSecretsMarked } from "@planwalk/render";
import type { State, StoredOutput } from "@planwalk/states";
import { convert, describeType, stringType, valueToJson, withoutMarksDeep } from "@planwalk/values/internal";
import { workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { outputsJson } from "../views/outputs.ts";

export function output(invocation: Invocation): Promise<number> {
  return showStoredOutputs(invocation, async () => {
    const file = await (await workspaceFor(invocation)).state.read();
    if (!file.ok) return file;
    const state = file.value?.state;
    return ok({ outputs: state?.outputs ?? new Map(), states: state ? [state] : [] });
  });
}

export async function showStoredOutputs(
  invocation: Invocation,
  read: () => Promise<Outcome<{ outputs: ReadonlyMap<string, StoredOutput>; states: readonly State[] }>>,
): Promise<number> {
  const { args, flags, view } = invocation;
  const [name] = args;
  if (flags.isOn("raw") && flags.isOn("json")) return view.fail("Conflicting flags", "Choose -raw or -json.");
  if (flags.isOn("raw") && name === undefined)
    return view.fail("Too few arguments", "-raw needs the name of an output.");
  const stored = view.take(await read());
  if (!stored) return 1;
  const { outputs, states } = stored;

  if (outputs.size === 0 && !flags.isOn("json")) {
    return view.report([
      warning("No outputs", "The state has none. An output is stored when it is applied, unless it is null."),
    ]);
  }
  if (name !== undefined) {
    const found = outputs.get(name);
    if (found) return showOne(invocation, name, found);
    return view.fail("No such output", `The state has no output "${name}".${didYouMean(name, outputs.keys())}`);
  }
  if (flags.isOn("json")) view.document(outputsJson(outputs, "shown"), "  ");
  else
    view.rendered(renderOutputs(flags.isOn("show-sensitive") ? revealed(outputs) : withSecretsMarked(outputs, states)));
  return 0;
}

/** Asking for an output by name shows it even if it is sensitive. */
function showOne({ flags, terminal, view }: Invocation, name: string, output: StoredOutput): number {
  const value = withoutMarksDeep(output.value);
  if (flags.isOn("json")) view.document(valueToJson(output.value));
  else if (!flags.isOn("raw")) view.rendered(renderValue(value));
  else {
    const text = convert(value, stringType);
    if (!text.ok || text.value.kind !== "string") {
      const found = value.kind === "null" ? "null" : `of type ${describeType(value.type)}`;
      return view.fail(
        "Not a raw value",
        `-raw prints a string, a number or a bool, and "${name}" is ${found}. Use -json.`,
      );
    }
    terminal.print(text.value.value);
  }
  return 0;
}

function revealed(outputs: ReadonlyMap<string, StoredOutput>): Map<string, StoredOutput> {
  return new Map(
    Array.from(outputs, ([name, { value }]) => [name, { value: withoutMarksDeep(value), sensitive: false }]),
  );
}
