import { callFunction, FunctionError, type LanguageFunction } from "@planwalk/hcl/internal";
import { dynamicType, stringType, unknownValue, withMarks } from "@planwalk/values/internal";
import type { FunctionHost } from "../host.ts";
import { define } from "../signature/define.ts";
import { asText, value } from "../signature/inputs.ts";
import { evaluateArgument, withExpressions } from "../signature/with-expressions.ts";
import { type Render, templateFileFunction } from "../templates/functions.ts";
import { compileTemplate, renderTemplate } from "../templates/render.ts";

/** Templates that may call any function, each other too. */
export function nestingTemplates(host: FunctionHost): Record<string, LanguageFunction> {
  const { templateDepth = 1024 } = host;
  let depth = 0;
  /** Thrown again at each level, so that the message is not wrapped a thousand times. */
  let tooDeep: FunctionError | undefined;
  const render: Render = (template, vars, caller) => {
    try {
      if (depth++ > templateDepth) throw new RangeError();
      return renderTemplate(template, vars, caller, []);
    } catch (thrown) {
      // The call stack may end first.
      if (thrown instanceof RangeError)
        tooDeep ??= new FunctionError("templates render each other too many levels deep");
      throw tooDeep ?? thrown;
    } finally {
      if (--depth === 0) tooDeep = undefined;
    }
  };

  const templatestring = withExpressions(["template", "vars"], (args, scope, diagnostics) => {
    const [givenText, givenVars] = args.map((argument) => evaluateArgument(argument, scope, diagnostics));
    if (!givenText || !givenVars) return unknownValue();
    const renderText = define({
      inputs: [value("template", { allowMarked: true }, stringType), value("vars")],
      returns: dynamicType,
      call: (text, vars) =>
        withMarks(render(compileTemplate({ name: "template", text: asText(text, 0) }), vars, scope), text.marks),
    });
    return callFunction(renderText, [givenText, givenVars]);
  });
  return { templatefile: templateFileFunction(host, render), templatestring };
}
