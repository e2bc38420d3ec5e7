import { didYouMean, error, failed, type Outcome, ok, type Range } from "@planwalk/diagnostics/internal";
import {
  isPrimitiveType,
  type Json,
  spelling,
  stringValue,
  tupleValue,
  type Value,
  valueToJson,
  withoutOptional,
} from "@planwalk/values/internal";
import crc32 from "crc-32";
import { azurermKind } from "./azurerm/backend.ts";
import { gcsKind } from "./gcs/backend.ts";
import { cloudKind, remoteKind } from "./hcp/backend.ts";
import { httpKind } from "./http/backend.ts";
import { localKind } from "./local/backend.ts";
import { pgKind } from "./pg/backend.ts";
import { s3Kind } from "./s3/backend.ts";
import { type BackendSettings, decodeSettings, plainSettings, withEnvironment } from "./settings/decode.ts";
import { BadSetting, type Kind, type Surroundings } from "./settings/kind.ts";
import { typeOfShape } from "./settings/shape.ts";
import type { Backend } from "./store.ts";

const KINDS = new Map<string, Kind>([
  ["local", localKind],
  ["http", httpKind],
  ["pg", pgKind],
  ["s3", s3Kind],
  ["gcs", gcsKind],
  ["azurerm", azurermKind],
  ["cloud", cloudKind],
  ["remote", remoteKind],
]);

export interface BackendChoice {
  /** The label of the `backend` block. */
  readonly type: string;
  readonly settings?: BackendSettings;
  readonly range?: Range;
}

/** A backend's type and settings, with the folder that its paths start from. */
export interface BackendRequest extends BackendChoice, Omit<Surroundings, "env"> {
  /** For the variables that stand in for settings, such as `PG_CONN_STR`. By default there are none. */
  readonly env?: Surroundings["env"];
}

/** Checks the settings. No library is loaded and nothing is connected to before a store is used. */
export function openBackend(request: BackendRequest): Outcome<Backend> {
  const { type, settings = new Map(), range, env = {}, ...surroundings } = request;
  const kind = kindOf(request);
  if (!kind.ok) return kind;
  const decoded = decodeSettings(type, kind.value.shape, withEnvironment(settings, kind.value, env));
  if (!decoded.ok) return decoded;
  try {
    return ok(kind.value.open(plainSettings(decoded.value), { ...surroundings, env }));
  } catch (thrown) {
    if (!(thrown instanceof BadSetting)) throw thrown;
    const place = settings.get(thrown.setting.replace(/\..*/, ""))?.range ?? range;
    return failed([error("Invalid backend setting", `In the ${type} backend, ${thrown.message}`, place)]);
  }
}

/** The settings as Terraform records them, and the hash that it gives a block with exactly these. */
export function recordedForm(choice: BackendChoice): Outcome<{ readonly config: Json; readonly hash: number }> {
  const kind = kindOf(choice);
  if (!kind.ok) return kind;
  const decoded = decodeSettings(choice.type, kind.value.shape, choice.settings ?? new Map());
  return decoded.ok
    ? ok({
        config: valueToJson(decoded.value, withoutOptional(typeOfShape(kind.value.shape))),
        hash: blockHash(choice.type, decoded.value),
      })
    : decoded;
}

/** The number by which Terraform tells whether a backend block has changed since `init`. */
function blockHash(type: string, decoded: Value): number {
  return crc32.buf(new TextEncoder().encode(spelling(tupleValue([stringValue(type), decoded])))) >>> 0;
}

/** Whether a setting is a set, a map or an object, which `-backend-config` must read as an expression. */
export function isCompoundSetting(type: string, name: string): boolean {
  const shape = KINDS.get(type)?.shape ?? {};
  const part = Object.hasOwn(shape, name) ? shape[name] : undefined;
  return part !== undefined && !isPrimitiveType(typeOfShape(part));
}

/** Any other backend is an error: an empty local state in its place would plan to create everything again. */
function kindOf({ type, range }: BackendChoice): Outcome<Kind> {
  const kind = KINDS.get(type);
  if (kind) return ok(kind);
  const types = [...KINDS.keys()];
  const detail = `Planwalk cannot use the "${type}" backend. It supports ${types.join(", ")}.${didYouMean(type, types)}`;
  return failed([error("Unsupported backend", detail, range)]);
}
