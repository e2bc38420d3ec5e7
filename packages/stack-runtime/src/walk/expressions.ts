import { type Diagnostic, didYouMean, error, textOf } from "@planwalk/diagnostics";
import { isTypeKeyword, PendingCall } from "@planwalk/eval";
import { type Evaluation, type Expression, evaluate, type Reference, referencesIn, type Scope } from "@planwalk/hcl";
import type { PreparedBody } from "@planwalk/schema";
import { boolValue, unknownValue, type Value, withMarks } from "@planwalk/values";
import { nameIn } from "../config/references.ts";
import { allOf, type Evaluated, joinUpstream, type Upstream } from "./evaluated.ts";
import type { StackInstance } from "./stack-instance.ts";
import type { Standing } from "./walk.ts";

/** Where an expression is evaluated: in a stack instance, and perhaps in one instance of a block. */
export interface Site extends Standing {
  readonly stack: StackInstance;
  /** That of the `for_each` and `depends_on` of all the blocks that lead here. */
  readonly upstream: Upstream;
  /** `each.key` and `each.value`, or a variable in its own validation. */
  readonly bound?: ReadonlyMap<string, Value>;
}

interface Explained extends Evaluated {
  /** The references that are not wholly known, as they are written. */
  unknowns(): string[];
}

/** Waits for what the source refers to, then evaluates it. An error upstream gives nothing, and is not told again. */
export async function evaluateAt(site: Site, source: Expression | PreparedBody): Promise<Explained | undefined> {
  const { walk, node } = site.stack;
  const references = ("kind" in source ? referencesIn(source) : source.references).filter((one) => !isTypeKeyword(one));
  const values = new Map<string, Value>();
  const upstreams = await allOf(
    references.map(async (reference) => {
      const evaluated = await lookUp(site, reference);
      if (evaluated) values.set(nameIn(reference).name, evaluated.value);
      return evaluated?.upstream;
    }),
  );
  if (!upstreams) return undefined;

  const scope = { ...scopeOf(values, walk.functionsIn(node)), limits: walk.run.options.host.limits };
  const { value, diagnostics } = await withProviderCalls(() =>
    "kind" in source ? evaluate(source, scope) : source.decode(scope),
  );
  if (!walk.run.report(diagnostics)) return undefined;
  const unknowns = () => [
    ...new Set(references.filter((one) => isUnknown(one, scope)).map((one) => textOf(one.range))),
  ];
  return { value, upstream: joinUpstream([site.upstream, ...upstreams]), unknowns };
}

/** The whole of the thing that a reference starts with. */
export async function lookUp(site: Site, reference: Reference): Promise<Evaluated | undefined> {
  const { stack, upstream } = site;
  const { name } = nameIn(reference);
  const applying = () => withMarks(boolValue(stack.walk.phase.purpose === "apply"), ["ephemeral"]);
  const value = name === "terraform.applying" ? applying() : site.bound?.get(name);
  if (value) return { value, upstream };
  const cell = stack.named.get(name);
  if (!cell) stack.walk.run.report([undeclared(site, name, reference)]);
  return cell?.value();
}

function undeclared({ stack }: Site, name: string, { root, range }: Reference): Diagnostic {
  if (root === "each")
    return error("Invalid use of each", "There are each.key and each.value, and only in a block with for_each.", range);
  const hint =
    didYouMean(name, stack.named.keys()) ||
    " A stack refers to var.NAME, local.NAME, component.NAME, stack.NAME and provider.TYPE.NAME.";
  return error("Not declared", `This stack has no ${name}.${hint}`, range);
}

function scopeOf(values: ReadonlyMap<string, Value>, functions: Scope["functions"]): Scope {
  return {
    functions,
    resolve(reference, path, diagnostics) {
      const { name, length } = nameIn(reference);
      const value = values.get(name);
      if (value) return { value, consumed: length };
      diagnostics.push(error("Type used as a value", `"${name}" is a type, and has no value.`, reference.range));
      return { value: unknownValue(), consumed: path.length };
    },
  };
}

async function withProviderCalls(attempt: () => Evaluation): Promise<Evaluation> {
  try {
    return attempt();
  } catch (thrown) {
    if (!(thrown instanceof PendingCall)) throw thrown;
    return thrown.answered.then(() => withProviderCalls(attempt));
  }
}

/** Only as far as the keys are plain, since one may use the variable of a `for` expression around it. */
function isUnknown(reference: Reference, scope: Scope): boolean {
  const end = reference.steps.findIndex((step) => step.kind === "index" && evaluate(step.key).diagnostics.length > 0);
  const plain = end < 0 ? reference : { ...reference, steps: reference.steps.slice(0, end) };
  return !evaluate(plain, scope).value.isWhollyKnown;
}
