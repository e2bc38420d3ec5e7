import { DEFAULT_LIMITS, type FunctionTable, type LanguageFunction, type Limits } from "@planwalk/hcl/internal";
import { bytesOfText } from "@planwalk/values/internal";
import * as choices from "./collections/choices.ts";
import * as lists from "./collections/lists.ts";
import * as maps from "./collections/maps.ts";
import { setProductFunction } from "./collections/product.ts";
import * as search from "./collections/search.ts";
import * as sets from "./collections/sets.ts";
import * as crypto from "./crypto/functions.ts";
import { hashesOn } from "./crypto/hashes.ts";
import * as csv from "./encoding/csv.ts";
import * as json from "./encoding/json.ts";
import * as encodings from "./encoding/text.ts";
import { fileFunctions, pathFunctions } from "./files/functions.ts";
import type { FunctionHost } from "./host.ts";
import { impureFunctions, planTimestampFunction } from "./impure.ts";
import * as attempts from "./language/attempts.ts";
import * as conversion from "./language/conversion.ts";
import * as marks from "./language/marks.ts";
import { typeOf } from "./language/type-of.ts";
import * as network from "./network/functions.ts";
import * as arithmetic from "./numbers/arithmetic.ts";
import { adviceOnDialect, openTofuFunctions } from "./opentofu/table.ts";
import { BLAMED_AS_A_WHOLE, blamingTheCall } from "./signature/blame.ts";
import { textToText } from "./signature/text-to-text.ts";
import { templateFileFunction, templateStringFunction } from "./templates/functions.ts";
import * as format from "./text/format.ts";
import * as regex from "./text/regex.ts";
import * as strings from "./text/strings.ts";
import * as time from "./time/functions.ts";
import * as yaml from "./yaml/functions.ts";

/** What the functions may know of the world. */
export interface FunctionOptions {
  readonly host: FunctionHost;
  /** Whether `timestamp`, `uuid` and `bcrypt` give unknowns, as in a plan, or run, as in an apply. */
  readonly impure: "unknown" | "run";
  /** Without it, `plantimestamp()` is unknown. */
  readonly planTimestamp?: Date;
  /** A console has `type`, and no `plantimestamp`. */
  readonly console?: boolean;
  /** For a function that must refuse before it builds its result. The evaluator measures the others' afterwards. */
  readonly limits?: Limits;
}

/** Every built-in function, under its own name and under `core::NAME`. */
export function createFunctions(options: FunctionOptions): FunctionTable {
  const { host, impure, planTimestamp, console, limits = DEFAULT_LIMITS } = options;
  const files = fileFunctions(host);
  const hashes = hashesOn(host).map(([name, hash]) => [name, textToText("str", (str) => hash(bytesOfText(str)))]);
  const own = host.dialect === "opentofu" ? openTofuFunctions(host) : undefined;
  const chosen = [Object.fromEntries(hashes), { setproduct: setProductFunction(limits) }, own?.pure ?? {}];
  const particular = tableOf(chosen);
  const absent = new Set(own?.absent.flatMap((name) => [name, `core::${name}`]));
  const pure = (name: string) => (absent.has(name) ? undefined : (particular.get(name) ?? fixedFunctions().get(name)));
  const worldly = tableOf([
    files,
    pathFunctions(host),
    impureFunctions(host, impure),
    { templatefile: templateFileFunction(host), templatestring: templateStringFunction(Object.keys(files)) },
    console ? { type: typeOf } : { plantimestamp: planTimestampFunction(planTimestamp) },
    own?.worldly ?? {},
  ]);
  return {
    get: (name) => pure(name) ?? worldly.get(name),
    keys: () => [...[...new Set([...fixedFunctions().keys(), ...particular.keys()])].filter(pure), ...worldly.keys()],
    isPure: (name) => pure(name) !== undefined,
    adviceOn: adviceOnDialect,
  };
}

let fixed: ReadonlyMap<string, LanguageFunction> | undefined;

/** Those that no option changes. They are gathered once, since a stack needs several tables for each component. */
function fixedFunctions(): ReadonlyMap<string, LanguageFunction> {
  fixed ??= tableOf([
    ...[choices, lists, maps, search, sets],
    ...[strings, format, regex],
    ...[arithmetic, time, network, crypto],
    ...[encodings, json, csv, yaml],
    ...[attempts, conversion, marks],
  ]);
  return fixed;
}

function tableOf(groups: readonly Readonly<Record<string, LanguageFunction>>[]): Map<string, LanguageFunction> {
  const table = new Map<string, LanguageFunction>();
  for (const [name, given] of groups.flatMap((group) => Object.entries(group))) {
    const fn = BLAMED_AS_A_WHOLE.includes(name) ? blamingTheCall(given) : given;
    table.set(name, fn).set(`core::${name}`, fn);
  }
  return table;
}
