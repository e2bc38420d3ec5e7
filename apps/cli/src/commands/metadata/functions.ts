import { createFunctions, filesInMemory } from "@planwalk/functions/internal";
import type { LanguageFunction, Parameter, ValueFunction } from "@planwalk/hcl/internal";
import { boolType, dynamicType, type JsonObject, stringType, typeToJson } from "@planwalk/values/internal";
import type { Invocation } from "../../command.ts";
import { DESCRIPTIONS } from "./descriptions.ts";

type Signature = Pick<ValueFunction, "parameters" | "variadic" | "returns">;

/** These only say what has taken their place. */
const REMOVED = /^(core::)?(list|map)$/;

const any = (name: string): Parameter => ({ name, type: dynamicType });
const text = (name: string): Parameter => ({ name, type: stringType });

/** These read their arguments as expressions, and so declare no parameters. */
const OF_EXPRESSIONS: Readonly<Record<string, Signature>> = {
  can: { parameters: [any("expression")], returns: boolType },
  convert: { parameters: [{ ...any("value"), allowNull: true }, any("type")], returns: dynamicType },
  templatefile: { parameters: [text("path"), any("vars")], returns: dynamicType },
  templatestring: { parameters: [text("template"), any("vars")], returns: stringType },
  try: { parameters: [], variadic: any("expressions"), returns: dynamicType },
};

export async function functions({ flags, view }: Invocation): Promise<number> {
  if (!flags.isOn("json")) return view.fail("Missing flag", "Signatures are printed only as JSON. Add -json.");
  // None is called, so the host is an empty one.
  const host = {
    ...filesInMemory({}),
    workingDirectory: "/",
    homeDirectory: undefined,
    now: () => new Date(),
    randomBytes: (count: number) => new Uint8Array(count),
  };
  const table = createFunctions({ host, impure: "unknown" });
  const entries = [...table.keys()]
    .filter((name) => !REMOVED.test(name))
    .sort()
    .map((name) => [name, describe(name.replace("core::", ""), table.get(name))]);
  view.document({ format_version: "1.0", function_signatures: Object.fromEntries(entries) });
  return 0;
}

function describe(name: string, fn: LanguageFunction | undefined): JsonObject {
  const signature = fn?.kind === "expressions" ? OF_EXPRESSIONS[name] : fn;
  const description = DESCRIPTIONS[name];
  if (!signature || !description) throw new Error(`the function ${name} is not described`);
  const { parameters, variadic, returns } = signature;
  return {
    description,
    return_type: typeToJson(typeof returns === "function" ? dynamicType : returns),
    ...(parameters.length > 0 && { parameters: parameters.map(parameterToJson) }),
    ...(variadic && { variadic_parameter: parameterToJson(variadic) }),
  };
}

function parameterToJson({ name, type, allowNull }: Parameter): JsonObject {
  return { name, ...(allowNull && { is_nullable: true }), type: typeToJson(type) };
}
