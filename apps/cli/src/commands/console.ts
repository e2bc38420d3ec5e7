import { FAILED, ok } from "@planwalk/diagnostics/internal";
import { parseExpression, scan, type TokenKind } from "@planwalk/hcl/internal";
import {
  copiedSecrets,
  escapeControls,
  renderDiagnostics,
  renderValue,
  storedSecrets,
} from "@planwalk/render/internal";
import type { SecretTexts, Value } from "@planwalk/values/internal";
import type { Evaluate } from "@planwalk/workspace";
import { operationOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";

const OPENERS: readonly TokenKind[] = ["(", "[", "{", "${", "%{", "heredoc-open"];
const CLOSERS: readonly TokenKind[] = [")", "]", "}", "sequence-close", "heredoc-close"];

const HELP = `Type an expression, such as var.region or max(1, 2), to see its value.
While a bracket is open it goes on in the next line. Leave with "exit" or Ctrl-D.`;

export async function evaluateLines(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const workspace = await workspaceFor(invocation);
  const options = operationOptions(invocation);
  const plan = flags.isOn("plan-first") ? await workspace.plan({ ...options, preview: true }) : undefined;
  // What a failed plan had found is still worth a look, as it often explains the failure.
  const planned = view.report(plan?.diagnostics ?? []);
  if (plan && !plan.details) return 1;
  const file = plan ? undefined : view.take(await workspace.state.read());
  if (file === FAILED) return 1;
  const secrets = plan?.details ? copiedSecrets(plan.details) : storedSecrets(file ? [file.state] : []);
  const exit = view.take(
    await workspace.console((evaluate) => converse(invocation, evaluate, secrets), { ...options, plan }),
  );
  return exit === FAILED ? 1 : exit || planned;
}

export function converse(invocation: Invocation, evaluate: Evaluate, copied: SecretTexts): Promise<number> {
  return (invocation.terminal.isTerminal.input ? interactive : piped)(invocation, async (text) => {
    const result = await evaluate(text);
    const isAskedFor = /\bnonsensitive\s*\(/.test(text);
    return result.ok && !isAskedFor ? ok(copied.mark(result.value), result.diagnostics) : result;
  });
}

/** As in Terraform, a pipe gets only the last result, and stops at the first error. */
async function piped(invocation: Invocation, evaluate: Evaluate): Promise<number> {
  let last = "";
  for await (const text of expressions(invocation, "", "")) {
    const value = text === "help" ? undefined : invocation.view.take(await evaluate(text));
    if (value === FAILED) return 1;
    last = value ? shown(text, value) : HELP;
  }
  invocation.view.rendered(last);
  return invocation.signal.aborted ? 1 : 0;
}

async function interactive(invocation: Invocation, evaluate: Evaluate): Promise<number> {
  const { terminal, view } = invocation;
  for await (const text of expressions(invocation, "> ", ". ")) {
    if (text === "help") {
      view.rendered(HELP);
      continue;
    }
    const result = await evaluate(text);
    // Not through the view, which would keep quiet about a mistake that is made twice.
    if (result.diagnostics.length > 0) terminal.printError(renderDiagnostics(result.diagnostics, view.style));
    if (result.ok) view.rendered(shown(text, result.value));
  }
  return 0;
}

async function* expressions(
  { terminal, signal }: Invocation,
  prompt: string,
  morePrompt: string,
): AsyncIterable<string> {
  let text = "";
  for (;;) {
    const line = await terminal.readLine(text ? morePrompt : prompt, signal);
    if (!text && (line === undefined || line.trim() === "exit")) return;
    text += `${line ?? ""}\n`;
    if (line !== undefined && isUnfinished(text)) continue;
    if (text.trim()) yield text.trim() === "help" ? "help" : text;
    if (line === undefined) return;
    text = "";
  }
}

/** `type()` answers with a description, which is not meant as a string. */
function shown(text: string, value: Value): string {
  const { expression } = parseExpression({ name: "", text });
  const isType = expression.kind === "call" && /^(core::)?type$/.test(expression.name);
  return isType && value.kind === "string" ? escapeControls(value.value) : renderValue(value);
}

/** Whether a bracket, an interpolation or a heredoc is still open. */
function isUnfinished(text: string): boolean {
  const kinds = scan(text).map(({ kind }) => kind);
  return kinds.filter((kind) => OPENERS.includes(kind)).length > kinds.filter((kind) => CLOSERS.includes(kind)).length;
}
