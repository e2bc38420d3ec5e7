import { type Diagnostic, didYouMean, error, hasErrors, type Range, warning } from "@planwalk/diagnostics/internal";
import { type Body, type Expression, evaluate, type Scope } from "@planwalk/hcl/internal";
import { objectValue, stringValue, toPlain, type Value, withoutMarksDeep } from "@planwalk/values/internal";
import { Content } from "../blocks/content.ts";
import { readEncryptionBlocks, type TargetBlock } from "./blocks.ts";
import type { Encryption, EncryptionMethod, KeyProviderSettings, Methods } from "./model.ts";

const isByte = (item: unknown): item is number => typeof item === "number" && (item & 0xff) === item;

/** In it a key provider or a method stands for its own address, as JSON may also write one. */
function withAddresses(scope: Scope): Scope {
  return {
    functions: scope.functions,
    resolve(reference, path, diagnostics) {
      if (reference.root !== "key_provider" && reference.root !== "method")
        return scope.resolve(reference, path, diagnostics);
      const names = path.slice(0, 2).map((step) => (step.kind === "attribute" ? step.name : String(toPlain(step.key))));
      return { value: stringValue([reference.root, ...names].join(".")), consumed: names.length };
    },
  };
}

/** Reads the bodies of `encryption` blocks, of which later ones win. `stop` gets the first errors, and must throw. */
export function readEncryption(
  bodies: readonly Body[],
  early: Scope,
  stop: (errors: readonly Diagnostic[]) => never,
): Encryption {
  const scope = withAddresses(early);
  const refuse = (detail: string, range: Range) => stop([error("Invalid encryption settings", detail, range)]);
  function checked<T>(read: (diagnostics: Diagnostic[]) => T): T {
    const diagnostics: Diagnostic[] = [];
    const result = read(diagnostics);
    return hasErrors(diagnostics) ? stop(diagnostics) : result;
  }
  const { named, targets } = checked((into) => readEncryptionBlocks(bodies, into));
  const whole = bodies.at(-1)?.range;
  const risk = "It lets a state be read or stored in the clear. Remove it once the change is done.";
  const warnings = [...named.keys()].some((address) => address.startsWith("method.unencrypted."))
    ? [warning("The unencrypted method is declared", risk, whole)]
    : [];

  function known(expression: Expression): Value {
    const { value, diagnostics } = evaluate(expression, scope);
    if (hasErrors(diagnostics)) stop(diagnostics);
    const detail = "This is needed before the state is read, so it can use only variables and locals made of them.";
    return value.isWhollyKnown ? withoutMarksDeep(value) : refuse(detail, expression.range);
  }

  function blockAt(expression: Expression, type: "key_provider" | "method") {
    const value = known(expression);
    const address = value.kind === "string" && value.value.startsWith(`${type}.`) ? value.value : "";
    const block = named.get(address);
    const detail = `This must name a ${type} block, as in ${type}.TYPE.NAME.${didYouMean(address, named.keys())}`;
    return block ? { ...block, type: block.labels[0] ?? "", address } : refuse(detail, expression.range);
  }

  function argumentsIn(body: Body): Map<string, { value: Value }> {
    const { blocks, rest, diagnostics } = body.readPartial({
      attributes: [],
      blocks: [{ type: "endpoints", labels: [] }],
    });
    const { attributes, diagnostics: others } = rest.readAttributes();
    checked((into) => into.push(...diagnostics, ...others));
    const values = new Map(
      Array.from(attributes.values(), ({ name, expression }) => [name, { value: known(expression) }]),
    );
    for (const { type, body } of blocks)
      values.set(type, { value: objectValue([...argumentsIn(body)].map(([name, { value }]) => [name, value])) });
    return values;
  }

  function keyProviderAt(expression: Expression, users: readonly KeyProviderSettings[] = []): KeyProviderSettings {
    const { address, type, body } = blockAt(expression, "key_provider");
    const content = checked((into) => Content.open(body, { optional: ["chain", "encrypted_metadata_alias"] }, into));
    const storedAs =
      checked((into) =>
        Content.open(body, { optional: ["encrypted_metadata_alias"] }, into).text("encrypted_metadata_alias"),
      ) || address;
    if (users.some((user) => user.storedAs === storedAs))
      refuse(`This chain leads to ${storedAs} twice.`, expression.range);
    const settings = { type, address, storedAs, arguments: argumentsIn(content.remainder()) };
    const chain = content.expression("chain");
    return { ...settings, chain: chain && keyProviderAt(chain, [...users, settings]) };
  }

  function methodAt(expression: Expression): EncryptionMethod {
    const { type, body, range } = blockAt(expression, "method");
    if (type !== "aes_gcm" && type !== "unencrypted")
      return refuse(`Planwalk has no method "${type}". It supports aes_gcm and unencrypted.`, range);
    const grammar = type === "aes_gcm" ? { required: ["keys"], optional: ["aad"] } : {};
    const content = checked((into) => Content.closed(body, grammar, into));
    const [keys, written] = ["keys", "aad"].map((name) => content.expression(name));
    if (!keys) return { type: "unencrypted" };
    const aad = (written && toPlain(known(written))) ?? [];
    if (!Array.isArray(aad) || !aad.every(isByte))
      return refuse("aad is a list of bytes: whole numbers from 0 to 255.", written?.range ?? range);
    return { type: "aes_gcm", keys: keyProviderAt(keys), aad };
  }

  function methodsOf(target: TargetBlock | undefined): Methods {
    if (!target) return [];
    if (!target.method) return refuse("This block needs a method, here or in TF_ENCRYPTION.", target.range);
    const methods = [methodAt(target.method), ...methodsOf(target.fallback)];
    const detail = "Encryption is enforced, so the unencrypted method cannot be used, even as a fallback.";
    if (target.isEnforced && methods.some(({ type }) => type === "unencrypted"))
      stop([...warnings, error("Invalid encryption settings", detail, whole)]);
    return methods;
  }

  return {
    warnings,
    state: () => methodsOf(targets.get("state")),
    plan: () => methodsOf(targets.get("plan")),
    remoteState(address) {
      const name = address.replace(/^module\./, "").replace("data.terraform_remote_state.", "");
      return methodsOf(targets.get(`remote_state_data_source.${name}`) ?? targets.get("default"));
    },
  };
}
