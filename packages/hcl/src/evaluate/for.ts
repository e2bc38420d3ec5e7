import type { Diagnostic, Range } from "@planwalk/diagnostics";
import {
  boolType,
  integerValue,
  isMapping,
  isSequence,
  type Marks,
  NO_MARKS,
  objectValue,
  stringValue,
  tupleValue,
  unionMarks,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import { callsIn, referencesIn } from "../static/uses.ts";
import type { Expression, For } from "../tree.ts";
import { kindOf } from "./access.ts";
import { type Computation, compile } from "./evaluate.ts";
import { describeKey, keyText } from "./object.ts";
import { concealSince, convertOrReport, fail, failedSince } from "./problems.ts";
import { LoopScope, type Scope } from "./scope.ts";
import { hasPassedLimit, measured, refuseSize } from "./size.ts";

interface Clause {
  readonly valueIn: Computation;
  readonly range: Range;
}

/** What is evaluated for each element. */
interface Clauses {
  readonly condition: Clause | undefined;
  readonly key: Clause | undefined;
  readonly value: Clause;
  /** A condition that reads only the loop's variables is tried with the same result each time, so one success will do. */
  trial: "each time" | "once" | "passed";
}

function compileClause(expression: Expression): Clause {
  return { valueIn: compile(expression), range: expression.range };
}

function readsOnlyVariablesOf({ keyName, valueName }: For, condition: Expression): boolean {
  return (
    referencesIn(condition).every(({ root }) => root === keyName || root === valueName) &&
    callsIn(condition).length === 0
  );
}

export function compileFor(expression: For): Computation {
  const { collection, condition, key, value, range } = expression;
  const collectionIn = compile(collection);
  const clauses: Clauses = {
    trial: condition && readsOnlyVariablesOf(expression, condition) ? "once" : "each time",
    condition: condition && compileClause(condition),
    key: key && compileClause(key),
    value: compileClause(value),
  };
  return (scope, diagnostics) => {
    const result = iterate(collectionIn(scope, diagnostics), expression, clauses, scope, diagnostics);
    return measured(result, scope, range, diagnostics);
  };
}

function iterate(collection: Value, expression: For, clauses: Clauses, scope: Scope, diagnostics: Diagnostic[]): Value {
  const kind = collection.kind === "null" ? "null value" : kindOf(collection);
  if (kind === "dynamic") return unknownValue();
  if (kind === "null value" || kind === "string" || kind === "number" || kind === "bool") {
    const detail = `A loop needs a list, set, tuple, map or object, but this is a ${kind}.`;
    return fail(diagnostics, "Iteration over a value with no elements", detail, expression.collection.range);
  }

  const length = isSequence(collection) ? collection.items.length : isMapping(collection) ? collection.entries.size : 0;
  const loop = new Loop(expression, clauses, scope, diagnostics, collection.marks, length);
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
    const { items } = collection;
    for (let index = 0; index < items.length; index++) {
      const element = items[index] as Value;
      if (!loop.visit(isNumbered ? integerValue(index) : element, element)) break;
    }
  }
  concealSince(diagnostics, start, collection.marks);
  return loop.result();
}

/** One run of a `for`, and what it has gathered. */
class Loop {
  private readonly scope: LoopScope;
  private readonly items: Value[];
  private count = 0;
  private entries: Map<string, Value> | undefined;
  private groups: Map<string, Value[]> | undefined;

  private isKnown = true;
  private size = 0;

  constructor(
    private readonly expression: For,
    private readonly clauses: Clauses,
    outer: Scope,
    private readonly diagnostics: Diagnostic[],
    private marks: Marks,
    length: number,
  ) {
    // An array that grows takes room for many more, which is most of the cost of a short loop.
    this.items = new Array(expression.key ? 0 : length);
    this.scope = new LoopScope(outer, expression);
  }

  /** Finds a condition that can never work, while the variables are still unknown. Gives its marks if it can. */
  tryCondition(): Marks | undefined {
    const { condition } = this.clauses;
    if (!condition) return this.marks;
    if (this.clauses.trial === "passed") return NO_MARKS;
    const start = this.diagnostics.length;

    const value = condition.valueIn(this.scope, this.diagnostics);
    truthOf(value, condition, this.diagnostics);
    if (this.clauses.trial === "once" && this.diagnostics.length === start) this.clauses.trial = "passed";
    return failedSince(this.diagnostics, start) ? undefined : value.marks;
  }

  /** Tells whether the loop may go on. */
  visit(key: Value, element: Value): boolean {
    this.scope.key.value = key;
    this.scope.element.value = element;
    const { condition, key: keyClause } = this.clauses;
    const start = this.diagnostics.length;
    if (!condition || this.includes(condition)) {
      if (keyClause) this.addEntry(keyClause);
      else this.items[this.count++] = this.nextValue();
    }
    if (this.size > this.scope.limits.valueSize && !hasPassedLimit(this.diagnostics, start))
      refuseSize("valueSize", this.scope, this.expression.range, this.diagnostics);
    const isStopped = this.diagnostics.length > start && hasPassedLimit(this.diagnostics, start);
    if (isStopped) this.isKnown = false;
    return !isStopped;
  }

  result(): Value {
    if (!this.isKnown) return withMarks(unknownValue(), this.marks);
    const { items, count } = this;
    if (!this.expression.key)
      return withMarks(tupleValue(count < items.length ? items.slice(0, count) : items), this.marks);
    const grouped = Array.from(this.groups ?? [], ([name, members]) => [name, tupleValue(members)] as const);
    return withMarks(objectValue(this.entries ?? grouped), this.marks);
  }

  private nextValue(): Value {
    const value = this.clauses.value.valueIn(this.scope, this.diagnostics);
    this.size += value.size;
    return value;
  }

  /** Evaluates a condition or a key. They decide the result's shape, so the result takes their marks. */
  private steer(clause: Clause): Value {
    const value = clause.valueIn(this.scope, this.diagnostics);
    if (value.marks.length > 0) this.marks = unionMarks(this.marks, value.marks);
    return value;
  }

  /** A bad key or condition is usually bad for every element, so only the first is reported. */
  private get complaints(): Diagnostic[] {
    return this.isKnown ? this.diagnostics : [];
  }

  private includes(condition: Clause): boolean {
    const value = this.steer(condition);
    if (value.kind === "bool") return value.value;
    // Terraform checks the type of an unknown condition only when it builds an object.
    const isChecked = value.kind !== "unknown" || this.expression.key !== undefined;
    const truth = isChecked ? truthOf(value, condition, this.complaints) : undefined;
    if (truth === undefined) this.isKnown = false;
    return truth === true;
  }

  private addEntry(keyClause: Clause): void {
    const key = this.steer(keyClause);
    const name = key.kind === "unknown" ? undefined : keyText(key, keyClause.range, this.complaints);
    if (name === undefined) {
      this.isKnown = false;
      return;
    }
    const value = this.nextValue();
    if (this.expression.groups) {
      this.groups ??= new Map();
      const members = this.groups.get(name);
      if (members) members.push(value);
      else this.groups.set(name, [value]);
    } else if (this.entries?.has(name)) {
      const detail = `${describeKey(name, key.marks)} comes from two elements. To gather their values, put "..." after the value.`;
      fail(this.diagnostics, "Key produced twice", detail, keyClause.range);
    } else {
      this.entries ??= new Map();
      this.entries.set(name, value);
    }
  }
}

function truthOf(value: Value, { range }: Clause, diagnostics: Diagnostic[]): boolean | undefined {
  const summary = "Unusable filter in a for expression";
  if (value.kind === "null") fail(diagnostics, summary, 'What follows "if" must be true or false, not null.', range);
  const truth = value.kind === "null" ? undefined : convertOrReport(value, boolType, diagnostics, summary, range);
  return truth?.kind === "bool" ? truth.value : undefined;
}
