import { type InstanceAddress, instanceAddress, type ResourceName } from "@planwalk/addrs/internal";
import type { Module } from "@planwalk/configs/internal";
import type { Expression, Reference, Step } from "@planwalk/hcl/internal";
import type { PreparedBody } from "@planwalk/schema";
import type { Keys } from "./parts.ts";

/**
 * Most unknown arguments are written as `type.name.attribute`, or with the reader's own key after the name. Then the
 * addresses alone tell the source, and nothing need be evaluated again.
 */
export interface PlainReference {
  readonly resource: ResourceName;
  readonly sharesKey: boolean;
  readonly path: Keys;
}

export function plainReferenceAt(module: Module, body: PreparedBody, path: Keys): PlainReference | undefined {
  const [written, ...others] = body.expressionsAt(path);
  const reference = written && others.length === 0 ? referenceAt(written.expression, written.rest) : undefined;
  // One that the body does not list is to the iterator of a dynamic block.
  if (!reference || !body.references.includes(reference)) return undefined;
  const [name, ...steps] = reference.steps;
  const declared = name?.kind === "attribute" ? module.resources.get(`${reference.root}.${name.name}`) : undefined;
  if (!declared || NOT_TYPES.has(reference.root)) return undefined;
  const sharesKey = declared.count !== undefined || declared.forEach !== undefined;
  if (sharesKey && !isOwnKey(steps.shift(), body)) return undefined;
  const names = steps.flatMap((step) => (step.kind === "attribute" ? step.name : []));
  return names.length === steps.length ? { resource: declared.name, sharesKey, path: names } : undefined;
}

export function instanceRead(reader: InstanceAddress, { resource, sharesKey }: PlainReference): InstanceAddress {
  return instanceAddress(reader.module, resource, sharesKey ? reader.key : undefined);
}

const NOT_TYPES = new Set(["var", "local", "module", "each", "count", "self", "path", "terraform", "tofu", "resource"]);

/** Through objects whose keys are plain names. */
function referenceAt(expression: Expression, [key, ...rest]: Keys): Reference | undefined {
  if (key === undefined) return expression.kind === "reference" ? expression : undefined;
  if (expression.kind !== "object" || expression.pairs.some((pair) => pair.key.kind !== "object-key")) return undefined;
  const pair = expression.pairs.findLast((one) => one.key.kind === "object-key" && one.key.written.root === key);
  return pair && referenceAt(pair.value, rest);
}

function isOwnKey(step: Step | undefined, { references }: PreparedBody): boolean {
  if (step?.kind !== "index" || step.key.kind !== "reference" || !references.includes(step.key)) return false;
  const { root, steps } = step.key;
  const written = steps.length === 1 && steps[0]?.kind === "attribute" && `${root}.${steps[0].name}`;
  return written === "count.index" || written === "each.key";
}
