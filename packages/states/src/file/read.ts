import {
  type InstanceKey,
  instanceAddress,
  isPartlyExpanded,
  type ProviderAddress,
  parseModuleAddress,
  parseProviderAddress,
  resourceName,
} from "@planwalk/addrs/internal";
import { error, failed, type Outcome, ok, positionAt } from "@planwalk/diagnostics/internal";
import {
  Fields,
  isJsonObject,
  type Json,
  type JsonObject,
  type LongText,
  Malformed,
  parseLongJson,
  typeFromJson,
  valueFromJson,
} from "@planwalk/values/internal";
import { type CheckResult, NO_DEPOSED, State, type StateFile, type StoredOutput } from "../state.ts";
import { objectFromRecord } from "./object-record.ts";
import { upgradeVersion3 } from "./version-3.ts";
import { FORMAT_VERSION } from "./write.ts";

const CHECK_STATUSES = ["pass", "fail", "error", "unknown"] as const;
const CHECK_KINDS = ["resource", "output", "check", "var"] as const;
const DEPOSED_KEY_LENGTH = 8;
const TOP_FIELDS = new Set([
  "version",
  "terraform_version",
  "serial",
  "lineage",
  "outputs",
  "resources",
  "check_results",
]);
// Terraform 0.12's "each" only repeats what the keys say, and would go stale.
const RESOURCE_FIELDS = new Set(["module", "mode", "type", "name", "provider", "instances", "each"]);
const OUTPUT_FIELDS = new Set(["value", "type", "sensitive"]);

/** Terraform 0.12 wrote `provider.aws.alias`. Later releases read that as a provider of the namespace "-". */
function modernProviderText(text: string): string {
  if (text.includes('provider["')) return text;
  return text.replace(/^((?:module\.[^.]+\.)*)provider\.([^.]+)/, (_, module, type) => {
    const source = type === "terraform" ? "terraform.io/builtin/terraform" : `registry.terraform.io/-/${type}`;
    return `${module}provider["${source}"]`;
  });
}

export function readProvider(fields: Fields, known: Map<string, ProviderAddress>): ProviderAddress {
  const text = fields.string("provider");
  const earlier = known.get(text);
  if (earlier) return earlier;
  const parsed = parseProviderAddress(modernProviderText(text));
  if (!parsed.ok) return fields.reject("provider", "is not the address of a provider configuration");
  known.set(text, parsed.value);
  return parsed.value;
}

function readKey(fields: Fields): InstanceKey {
  const key = fields.json("index_key");
  if (key === undefined || typeof key === "string") return key;
  return typeof key === "number"
    ? fields.count("index_key")
    : fields.reject("index_key", "must be a string or a number");
}

function readResource(fields: Fields, known: Map<string, ProviderAddress>, state: State): void {
  const module = parseModuleAddress(fields.string("module"));
  if (!module.ok || isPartlyExpanded(module.value)) fields.reject("module", "is not the address of a module instance");
  const resource = resourceName(
    fields.oneOf("mode", ["managed", "data"]),
    fields.string("type") || fields.reject("type", "is missing"),
    fields.string("name") || fields.reject("name", "is missing"),
  );
  const resourceFields = fields.others(RESOURCE_FIELDS);
  const shared = fields.json("provider") === undefined ? undefined : readProvider(fields, known);
  for (const record of fields.objects("instances")) {
    const address = instanceAddress(module.value, resource, readKey(record));
    const deposedKey = record.string("deposed") || undefined;
    if (deposedKey && deposedKey.length !== DEPOSED_KEY_LENGTH) record.reject("deposed", "must have eight characters");
    const earlier = state.instance(address);
    if (deposedKey ? earlier?.deposed.has(deposedKey) : earlier?.current) {
      throw new Malformed(`it lists ${address.text}${deposedKey ? ` (deposed ${deposedKey})` : ""} twice`);
    }
    const provider = record.string("provider") ? readProvider(record, known) : (shared ?? readProvider(fields, known));
    const object = objectFromRecord(record);
    const current = deposedKey ? earlier?.current : object;
    const others = earlier?.deposed ?? NO_DEPOSED;
    const deposed = deposedKey ? new Map(others).set(deposedKey, object) : others;
    state.setInstance({ address, provider, current, deposed, resourceFields });
  }
}

function readOutput(fields: Fields): StoredOutput {
  const type = typeFromJson(fields.json("type") ?? null) ?? fields.reject("type", "is not a type");
  const read = valueFromJson(fields.json("value") ?? null, type);
  if (!read.ok) return fields.reject("value", "is not of the type given beside it");
  return { value: read.value, sensitive: fields.flag("sensitive") };
}

/** A later release may add kinds and statuses. Results are advisory, so those are skipped or count as unknown. */
function readCheck(fields: Fields): CheckResult[] {
  const statusOf = (of: Fields) => CHECK_STATUSES.find((status) => status === of.string("status")) ?? "unknown";
  const kind = CHECK_KINDS.find((each) => each === fields.string("object_kind"));
  if (!kind) return [];
  const objects = fields.objects("objects").map((object) => ({
    address: object.string("object_addr"),
    status: statusOf(object),
    failureMessages: object.strings("failure_messages"),
  }));
  return [{ kind, configAddress: fields.string("config_addr"), status: statusOf(fields), objects }];
}

function readState(fields: Fields): State {
  const state = new State();
  const providers = new Map<string, ProviderAddress>();
  for (const resource of fields.objects("resources")) readResource(resource, providers, state);
  const outputs = fields.object("outputs");
  const outputFields = new Map<string, JsonObject>();
  for (const name of outputs.names()) {
    const output = outputs.object(name);
    state.outputs.set(name, readOutput(output));
    const others = output.others(OUTPUT_FIELDS);
    if (others) outputFields.set(name, others);
  }
  state.checkResults = fields.objects("check_results").flatMap(readCheck);
  const checks = { results: state.checkResults, records: fields.list("check_results") };
  state.unknownFields = { top: fields.others(TOP_FIELDS), outputs: outputFields, checks };
  return state;
}

// No range: a report would print the line, and any line of a state may hold a secret.
function corrupt(name: string, problem: string): Outcome<never> {
  const detail = `${name} cannot be read as a state: ${problem}. Repair it, or restore it from a backup.`;
  return failed([error("Corrupt state", detail)]);
}

function reading<T>(name: string, json: Json, read: (fields: Fields) => T): Outcome<T> {
  try {
    return ok(read(new Fields(json)));
  } catch (thrown) {
    if (thrown instanceof Malformed) return corrupt(name, thrown.message);
    throw thrown;
  }
}

/** The inverse of `stateToRecord`. `name` says in an error where the record came from. */
export function stateFromRecord(record: Json, name: string): Outcome<State> {
  return reading(name, record, readState);
}

function otherVersion(name: string, version: number, writer: Json | undefined): Outcome<never> {
  const by = typeof writer === "string" && writer !== "" ? `, written by Terraform ${writer}` : "";
  const remedy =
    version > FORMAT_VERSION
      ? "Use a release that knows the newer format."
      : "Apply it once with Terraform 0.13 or later, which upgrades it.";
  const detail = `${name} is in format version ${version}${by}; only versions 3 and ${FORMAT_VERSION} can be read. ${remedy}`;
  return failed([error("Unsupported state format", detail)]);
}

/** A stored text, and what errors call it. */
export interface StoredText {
  readonly name: string;
  readonly text: LongText;
}

function syntaxProblem({ name, text }: StoredText, offset: number): string {
  if (typeof text !== "string") return `it stops being valid JSON after byte ${offset}`;
  const file = { name, text };
  if (file.text.trim() === "") return "it is empty";
  const { line, column } = positionAt(file, offset);
  return offset >= file.text.trimEnd().length
    ? `it breaks off at line ${line}, as if it had been cut short`
    : `it stops being valid JSON at line ${line}, column ${column}`;
}

/** Reads a state file of version 4, or upgrades one of version 3. An error never quotes its content. */
export function parseStateFile(file: StoredText): Outcome<StateFile> {
  const parsed = parseLongJson(file.text);
  return parsed.ok
    ? stateFileFromRecord(parsed.value, file.name)
    : corrupt(file.name, syntaxProblem(file, parsed.offset));
}

/** For formats that embed a whole file. */
export function stateFileFromRecord(json: Json, name: string): Outcome<StateFile> {
  if (!isJsonObject(json) || typeof json.version !== "number") return corrupt(name, 'it has no "version" number');
  const isOld = json.version === 3;
  if (!isOld && json.version !== FORMAT_VERSION) return otherVersion(name, json.version, json.terraform_version);
  return reading(name, json, (fields) => ({
    lineage: fields.string("lineage"),
    serial: fields.count("serial"),
    terraformVersion: fields.string("terraform_version"),
    state: readState(isOld ? new Fields(upgradeVersion3(fields)) : fields),
  }));
}
