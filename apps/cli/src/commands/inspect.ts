import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { error, FAILED, type OrFailed, type Range } from "@planwalk/diagnostics/internal";
import { diagnosticToJson, rangeToJson, renderValue } from "@planwalk/render/internal";
import { isJsonObject, type JsonObject, parseJson } from "@planwalk/values/internal";
import { type InspectedInstance, type InspectOptions, inspect as inspectFolder } from "@planwalk/workspace";
import { readText } from "../arguments/input-file.ts";
import { operationOptions } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { configToJson } from "../views/masks.ts";

export async function inspect(invocation: Invocation): Promise<number> {
  const { dir, startDir, env, flags, view } = invocation;
  const [schema, data] = [await readObject(invocation, "schema"), await readObject(invocation, "data")];
  if (schema === FAILED || data === FAILED) return 1;
  const { ok, instances, deferred, diagnostics } = await inspectFolder(dir, {
    variableArguments: operationOptions(invocation).variableArguments,
    roots: [...checkoutAround(dir), ...flags.all("allow-read").map((root) => resolve(dir, root))],
    data: data as InspectOptions["data"],
    schema,
    env,
    startDir,
  });

  if (flags.isOn("json")) {
    view.document({
      instances: instances.map(instanceToJson),
      deferred: deferred.map((one) => ({ ...instanceToJson(one), waits_for: one.waitsFor })),
      diagnostics: diagnostics.map(diagnosticToJson),
    });
    return ok ? 0 : 1;
  }
  const show = ({ address, range, details }: InspectedInstance, note = "") => {
    view.line(`# ${address} (${range.file}:${range.line})${note}`, "bold");
    view.rendered(`${renderValue(details.config)}\n\n`);
  };
  for (const instance of instances) show(instance);
  for (const one of deferred) show(one, ` is deferred${one.waitsFor.length > 0 ? `: ${one.waitsFor.join(", ")}` : ""}`);
  view.line(`Instances: ${instances.length}. Blocks whose instances are unknown: ${deferred.length}.`);
  return view.report(diagnostics);
}

/** The JSON object in the file that a flag names. Null, after a report, if there is none in it. */
async function readObject(invocation: Invocation, flag: "schema" | "data"): Promise<OrFailed<JsonObject | undefined>> {
  const path = invocation.flags.text(flag);
  if (path === undefined) return undefined;
  const file = await readText(invocation, path);
  if (!file) return FAILED;
  const json = parseJson(file.text);
  if (json.ok && isJsonObject(json.value)) return json.value;
  invocation.view.report([
    {
      ...error(`Cannot use ${file.name}`, `The file for -${flag} must hold one JSON object.`),
      code: "cannot-use-file",
    },
  ]);
  return FAILED;
}

function checkoutAround(dir: string): string[] {
  if (existsSync(join(dir, ".git"))) return [dir];
  return dirname(dir) === dir ? [] : checkoutAround(dirname(dir));
}

// Counting a range's bytes reads its file, and all the instances of a block have the same one.
const ranges = new WeakMap<Range, JsonObject>();

function instanceToJson({ address, module, mode, type, name, details }: InspectedInstance): JsonObject {
  const range = ranges.get(details.range) ?? rangeToJson(details.range);
  ranges.set(details.range, range);
  return { address, module, mode, type, name, ...configToJson(details.config), range };
}
