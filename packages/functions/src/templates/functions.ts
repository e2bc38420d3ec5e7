import { hasErrors } from "@planwalk/diagnostics";
import {
  callFunction,
  type Expression,
  evaluate,
  FunctionError,
  type FunctionTable,
  type LanguageFunction,
  type Scope,
} from "@planwalk/hcl";
import { dynamicType, stringType, unknownValue, type Value, withMarks } from "@planwalk/values";
import { readText } from "../files/access.ts";
import type { FunctionHost } from "../host.ts";
import { define, NOT_NULL } from "../signature/define.ts";
import { asText, converted, UNKNOWN_OR_MARKED, value } from "../signature/inputs.ts";
import { isSecret } from "../signature/secrecy.ts";
import { evaluateArgument, withExpressions } from "../signature/with-expressions.ts";
import { compileTemplate, renderTemplate, type Template } from "./render.ts";

// Both functions take expressions, because a template calls the functions of the scope that renders it, a
// provider's among them.

const TEMPLATE_FUNCTIONS = ["templatefile", "templatestring"];

/** The scope's functions, less the forbidden ones. No template may render another, so none can recurse. */
function functionsInside({ functions }: Scope, forbidden: readonly string[]): FunctionTable {
  const refusal: LanguageFunction = {
    kind: "expressions",
    call() {
      throw new FunctionError("this template may not call it; pass the result in as a variable");
    },
  };
  return {
    get: (name) => (forbidden.includes(name.replace(/^core::/, "")) ? refusal : functions?.get(name)),
    keys: () => functions?.keys() ?? [],
  };
}

export function templateFileFunction(host: FunctionHost): LanguageFunction {
  // One file is often rendered for thousands of instances.
  const compiled = new Map<string, { readonly text: string; readonly template: Template }>();

  function load(path: Value): Template {
    const name = isSecret(path) ? "the template" : asText(path, 0);
    const text = readText(host, path);
    const known = compiled.get(name);
    if (known?.text === text) return known.template;
    const template = compileTemplate({ name, text: text.normalize() }, isSecret(path));
    compiled.set(name, { text, template });
    return template;
  }

  return withExpressions(["path", "vars"], (args, scope, diagnostics) => {
    const [givenPath, givenVars] = args.map((argument) => evaluateArgument(argument, scope, diagnostics));
    if (!givenPath || !givenVars) return unknownValue();
    const render = define({
      inputs: [value("path", UNKNOWN_OR_MARKED, stringType), value("vars", UNKNOWN_OR_MARKED)],
      returns: dynamicType,
      mayBeNull: true,
      call(path, vars) {
        const result =
          path.kind === "unknown" || vars.kind === "unknown"
            ? unknownValue()
            : renderTemplate(load(path), vars, functionsInside(scope, TEMPLATE_FUNCTIONS), isSecret(path));
        return withMarks(withMarks(result, path.marks), vars.deepMarks);
      },
    });
    return callFunction(render, [givenPath, givenVars]);
  });
}

function isReference(expression: Expression): boolean {
  if (expression.kind === "access" || expression.kind === "splat") return isReference(expression.source);
  return expression.kind === "reference";
}

/** Only a reference will do, since text written in place would be rendered twice. */
function templateText(expression: Expression, scope: Scope): Value {
  if (!isReference(expression)) {
    throw new FunctionError("expected a plain reference to a string that holds the template, such as local.name", 0);
  }
  const { value: text, diagnostics } = evaluate(expression, scope);
  if (!hasErrors(diagnostics)) return text;
  throw new FunctionError(
    diagnostics
      .map(({ summary, detail }) => `${summary}: ${detail}`)
      .join("\n")
      .replace(/\.$/, ""),
    0,
  );
}

export function templateStringFunction(fileFunctionNames: readonly string[]): LanguageFunction {
  const forbidden = [...TEMPLATE_FUNCTIONS, ...fileFunctionNames];
  return withExpressions(["template", "vars"], ([reference, varsExpression], scope, diagnostics) => {
    const vars = evaluateArgument(varsExpression, scope, diagnostics);
    if (!vars) return unknownValue();
    if (vars.kind === "null") throw new FunctionError("the variables cannot be null", 1);
    const unknown =
      vars.kind === "unknown" && vars.type === dynamicType ? unknownValue() : unknownValue(stringType, NOT_NULL);
    const text = vars.kind === "unknown" ? vars : templateText(reference, scope);
    if (text.kind === "unknown") return withMarks(unknown, vars.deepMarks);

    const template = compileTemplate({ name: "the template", text: asText(text, 0) }, isSecret(text));
    const result = converted(
      renderTemplate(template, vars, functionsInside(scope, forbidden), isSecret(text)),
      stringType,
      0,
    );
    const refined =
      result.kind === "unknown" ? unknownValue(stringType, { ...result.refinement, notNull: true }) : result;
    return [result.marks, text.marks, vars.deepMarks].reduce<Value>(withMarks, refined);
  });
}
