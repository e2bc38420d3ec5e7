import { callFunction, type Expression, FunctionError, type LanguageFunction } from "@planwalk/hcl";
import type { Scope } from "@planwalk/hcl/internal";
import {
  dynamicType,
  stringType,
  unionMarks,
  unknownValue,
  type Value,
  withMarks,
  withoutMarksDeep,
} from "@planwalk/values/internal";
import { readText } from "../files/access.ts";
import type { FunctionHost } from "../host.ts";
import { define } from "../signature/define.ts";
import { asText, converted, UNKNOWN_OR_MARKED, value } from "../signature/inputs.ts";
import { evaluateArgument, withExpressions } from "../signature/with-expressions.ts";
import { compileTemplate, renderTemplate, type Template } from "./render.ts";

// Both functions take expressions only to get at the caller's scope. The work is then done through `callFunction`,
// which withholds a message that might quote a secret.

/** No template may render another, so none can recurse. */
const TEMPLATE_FUNCTIONS = ["templatefile", "templatestring"];

export type Render = (template: Template, vars: Value, caller: Scope) => Value;

const renderOnce: Render = (template, vars, caller) => renderTemplate(template, vars, caller, TEMPLATE_FUNCTIONS);

export function templateFileFunction(host: FunctionHost, renderText = renderOnce): LanguageFunction {
  // One file is often rendered for thousands of instances.
  const compiled = new Map<string, { readonly text: string; readonly template: Template }>();

  function load(name: string): Template {
    const text = readText(host, name);
    const known = compiled.get(name);
    if (known?.text === text) return known.template;
    const template = compileTemplate({ name, text: text.normalize() });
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
            : renderText(load(asText(path, 0)), withoutMarksDeep(vars), scope);
        return withMarks(result, unionMarks(path.marks, vars.deepMarks));
      },
    });
    return callFunction(render, [givenPath, givenVars]);
  });
}

function isReference(expression: Expression): boolean {
  if (expression.kind === "access" || expression.kind === "splat") return isReference(expression.source);
  return expression.kind === "reference";
}

export function templateStringFunction(fileFunctionNames: readonly string[]): LanguageFunction {
  const forbidden = [...TEMPLATE_FUNCTIONS, ...fileFunctionNames];

  return withExpressions(["template", "vars"], ([reference, varsExpression], scope, diagnostics) => {
    const givenVars = evaluateArgument(varsExpression, scope, diagnostics);
    if (!givenVars) return unknownValue();
    // Terraform looks at the template only once the variables are known.
    const isPostponed = givenVars.kind === "unknown";
    // Text written in place would be rendered twice.
    if (!isPostponed && !isReference(reference)) {
      throw new FunctionError("expected a plain reference to a string that holds the template, such as local.name", 0);
    }
    const givenText = isPostponed ? unknownValue() : evaluateArgument(reference, scope, diagnostics);
    if (!givenText) return unknownValue();

    const render = define({
      inputs: [value("template", { allowDynamic: true, allowMarked: true }), value("vars")],
      returns: stringType,
      call(text, vars): Value {
        const template = compileTemplate({ name: "template", text: asText(text, 0) });
        return withMarks(converted(renderTemplate(template, vars, scope, forbidden), stringType, 0), text.marks);
      },
    });
    return callFunction(render, [givenText, givenVars]);
  });
}
