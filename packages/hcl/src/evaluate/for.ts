import type { Diagnostic } from "@planwalk/diagnostics";
import {
  boolType,
  integerValue,
  isMapping,
  isSequence,
  type Marks,
  objectValue,
  sizeOf,
  stringValue,
  tupleValue,
  unionMarks,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values";
import type { Expression, For } from "../tree.ts";
import { kindOf } from "./access.ts";
import { compute } from "./evaluate.ts";
import { describeKey, keyText } from "./object.ts";
import { concealSince, convertOrReport, fail, failedSince } from "./problems.ts";
import { LoopScope, type Scope } from "./scope.ts";
import { hasPassedLimit, limitsOf, refuseSize } from "./size.ts";

export function evaluateFor(expression: For, scope: Scope, diagnostics: Diagnostic[]): Value {
  const collection = compute(expression.collection, scope, diagnostics);
  const kind = collection.kind === "null" ? "null value" : kindOf(collection);
  if (kind === "dynamic") return unknownValue();
  if (kind === "null value" || kind === "string" || kind === "number" || kind === "bool") {
    const detail = `A loop needs a list, set, tuple, map or object, but this is a ${kind}.`;
    return fail(diagnostics, "Iteration over a value with no elements", detail, expression.collection.range);
  }

  const loop = new Loop(expression, scope, diagnostics, collection.marks);
  const conditionMarks = loop.tryCondition();
  if (!conditionMarks) return unknownValue();
  if (collection.kind === "unknown") return withMarks(unknownValue(), unionMarks(collection.marks, conditionMarks));

  const start = diagnostics.length;
  const isKeyed = expression.keyName !== undefined;
  if (isMapping(collection)) {
    for (const [name, element] of collection.entries)
      if (!loop.visit(isKeyed ? stringValue(name) : element, element)) break;
  } else if (isSequence(collection)) {
    const isNumbered = isKeyed && collection.kind !== "set";
    let index = 0;
    for (const element of collection.items)
      if (!loop.visit(isNumbered ? integerValue(index++) : element, element)) break;
  }
  concealSince(diagnostics, start, collection.marks);
  return loop.result();
}

/** One run of a `for`, and what it has gathered. */
class Loop {
  private readonly expression: For;
  private readonly diagnostics: Diagnostic[];
  private readonly scope: LoopScope;
  private readonly items: Value[] = [];
  private entries: Map<string, Value> | undefined;
  private groups: Map<string, Value[]> | undefined;
  private marks: Marks;
  private isKnown = true;
  private size = 0;
  /** A bad key or condition is usually bad for every element, so only the first is reported. */
  private readonly unreported: Diagnostic[] = [];

  constructor(expression: For, outer: Scope, diagnostics: Diagnostic[], marks: Marks) {
    this.expression = expression;
    this.diagnostics = diagnostics;
    this.scope = new LoopScope(outer, expression);
    this.marks = marks;
  }

  /** Finds a condition that can never work, even if there are no elements. Gives its marks if it can. */
  tryCondition(): Marks | undefined {
    const { condition } = this.expression;
    if (!condition) return this.marks;
    const start = this.diagnostics.length;
    this.scope.bind(unknownValue(), unknownValue());
    const value = compute(condition, this.scope, this.diagnostics);
    truthOf(value, condition, this.diagnostics);
    return failedSince(this.diagnostics, start) ? undefined : value.marks;
  }

  /** Tells whether the loop may go on. */
  visit(key: Value, element: Value): boolean {
    this.scope.bind(key, element);
    const { condition, key: keyExpression, value, range } = this.expression;
    const start = this.diagnostics.length;
    if (!condition || this.includes(condition)) {
      if (keyExpression) this.addEntry(keyExpression);
      else this.items.push(this.counted(compute(value, this.scope, this.diagnostics)));
    }
    if (this.size > limitsOf(this.scope).valueSize && !hasPassedLimit(this.diagnostics, start))
      refuseSize("valueSize", this.scope, range, this.diagnostics);
    const isStopped = hasPassedLimit(this.diagnostics, start);
    if (isStopped) this.isKnown = false;
    return !isStopped;
  }

  result(): Value {
    if (!this.isKnown) return withMarks(unknownValue(), this.marks);
    if (!this.expression.key) return withMarks(tupleValue(this.items), this.marks);
    const grouped = Array.from(this.groups ?? [], ([name, members]) => [name, tupleValue(members)] as const);
    return withMarks(objectValue(this.entries ?? grouped), this.marks);
  }

  private counted(value: Value): Value {
    this.size += sizeOf(value);
    return value;
  }

  /** Evaluates a condition or a key. They decide the result's shape, so the result takes their marks. */
  private steer(expression: Expression): Value {
    const value = compute(expression, this.scope, this.diagnostics);
    this.marks = unionMarks(this.marks, value.marks);
    return value;
  }

  private get complaints(): Diagnostic[] {
    return this.isKnown ? this.diagnostics : this.unreported;
  }

  private includes(condition: Expression): boolean {
    const value = this.steer(condition);
    // Terraform checks the type of an unknown condition only when it builds an object.
    const isChecked = value.kind !== "unknown" || this.expression.key !== undefined;
    const truth = isChecked ? truthOf(value, condition, this.complaints) : undefined;
    if (truth === undefined) this.isKnown = false;
    return truth === true;
  }

  private addEntry(keyExpression: Expression): void {
    const key = this.steer(keyExpression);
    const name = key.kind === "unknown" ? undefined : keyText(key, keyExpression.range, this.complaints);
    if (name === undefined) {
      this.isKnown = false;
      return;
    }
    const value = this.counted(compute(this.expression.value, this.scope, this.diagnostics));
    if (this.expression.groups) {
      this.groups ??= new Map();
      const members = this.groups.get(name);
      if (members) members.push(value);
      else this.groups.set(name, [value]);
    } else if (this.entries?.has(name)) {
      const detail = `${describeKey(name, key.marks)} comes from two elements. To gather their values, put "..." after the value.`;
      fail(this.diagnostics, "Duplicate object key", detail, keyExpression.range);
    } else {
      this.entries ??= new Map();
      this.entries.set(name, value);
    }
  }
}

function truthOf(value: Value, { range }: Expression, diagnostics: Diagnostic[]): boolean | undefined {
  if (value.kind === "bool") return value.value;
  const summary = "Invalid 'for' condition";
  if (value.kind === "null") fail(diagnostics, summary, 'What follows "if" must be true or false, not null.', range);
  const truth = value.kind === "null" ? undefined : convertOrReport(value, boolType, diagnostics, summary, range);
  return truth?.kind === "bool" ? truth.value : undefined;
}
