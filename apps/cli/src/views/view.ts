import { TERRAFORM_VERSION } from "@planwalk/configs/internal";
import {
  type Diagnostic,
  error,
  FAILED,
  formatPlace,
  hasErrors,
  type OrFailed,
  type Outcome,
} from "@planwalk/diagnostics/internal";
import { diagnosticToJson, escapeControls, renderDiagnostics, type Style } from "@planwalk/render";
import { type Json, type JsonObject, stringifyJson, stringifyLongJson } from "@planwalk/values/internal";
import type { Flags } from "../arguments/given-flags.ts";
import type { Surroundings } from "../surroundings.ts";
import { Footer } from "../terminal/footer.ts";
import { printLongText } from "../terminal/long-text.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { PLANWALK_VERSION } from "../version.ts";
import { type Logs, openLogs } from "./log.ts";

const COLORS = { bold: "1", success: "1;32", attention: "1;33" };

function wantsColor({ NO_COLOR, FORCE_COLOR, TERM }: Surroundings["env"], isTerminal: boolean): boolean {
  if (NO_COLOR) return false;
  return FORCE_COLOR ? !/^(0|false)$/.test(FORCE_COLOR) : isTerminal && TERM !== "dumb";
}

/** Says each thing once: as text for people, or as one of Terraform's JSON events. */
export class View {
  readonly isJson: boolean;
  readonly isConcise: boolean;
  readonly style: Style;
  /** False in automation, where no one is there to type the next command. */
  readonly givesHints: boolean;
  /** Present if TF_LOG asks for a log. */
  readonly log: ((text: string) => void) | undefined;
  readonly providerLog: Logs["provider"];
  /** The counts of the last plan or apply, for a summary of several. */
  headline = "";
  readonly #errorStyle: Style;
  readonly #terminal: Pick<Terminal, "print" | "printError">;
  readonly #footer: Footer | undefined;
  readonly #compactsWarnings: boolean;
  readonly #shown = new Set<string>();
  #stamp = { time: 0, text: "" };

  constructor(surroundings: Surroundings, flags: Flags, isJson: boolean) {
    const { terminal, env } = surroundings;
    const colors = (isTerminal: boolean) => !flags.isOn("no-color") && wantsColor(env, isTerminal);
    this.isJson = isJson;
    this.isConcise = flags.isOn("concise");
    this.givesHints = !env.TF_IN_AUTOMATION;
    ({ core: this.log, provider: this.providerLog } = openLogs(surroundings));
    this.style = {
      color: colors(terminal.isTerminal.output),
      width: terminal.width,
      compact: terminal.isTerminal.output,
      forWrappers: !terminal.isTerminal.output,
    };
    this.#errorStyle = { color: colors(terminal.isTerminal.error), width: terminal.width };
    const hasFoot = terminal.isTerminal.output && !isJson && env.TERM !== "dumb" && !flags.isOn("all");
    this.#footer = hasFoot ? new Footer(terminal) : undefined;
    this.#terminal = this.#footer ?? terminal;
    this.#compactsWarnings = flags.isOn("compact-warnings");
    const versions = { terraform: TERRAFORM_VERSION, planwalk: PLANWALK_VERSION, ui: "1.3" };
    this.event("version", `Planwalk ${PLANWALK_VERSION}`, versions);
  }

  /** One line for people, which may hold a user's text. */
  line(text = "", emphasis?: keyof typeof COLORS): void {
    if (this.isJson) return;
    const safe = escapeControls(text);
    this.#terminal.print(emphasis && this.style.color ? `\x1b[${COLORS[emphasis]}m${safe}\x1b[0m\n` : `${safe}\n`);
  }

  /** A line that stays below the others on a terminal, until it is replaced or something longer is shown. */
  status(text: string | undefined): void {
    this.#footer?.show(text);
  }

  /** Text from the render package, which has escaped it already. */
  rendered(text: string): void {
    if (!this.isJson && text) this.#terminal.print(text.endsWith("\n") ? text : `${text}\n`);
  }

  /** The same in parts, which together may be too long for one string. */
  paragraphs(parts: readonly string[]): void {
    this.status(undefined);
    if (!this.isJson) for (const [index, part] of parts.entries()) this.#terminal.print(index > 0 ? `\n${part}` : part);
  }

  document(json: Json, indent?: string): void {
    printLongText(this.#terminal, stringifyLongJson(json, { indent }));
  }

  event(type: string, message: string, fields: JsonObject = {}, level = "info"): void {
    if (!this.isJson) return;
    const time = Date.now();
    if (time !== this.#stamp.time) this.#stamp = { time, text: new Date(time).toISOString().replace("Z", "000Z") };
    const event = { "@level": level, "@message": message, "@module": "terraform.ui", "@timestamp": this.#stamp.text };
    // Only these can hold numbers beyond a double, and the other events come by the hundred thousand.
    const stringify: (json: Json) => string = ["outputs", "test_plan", "test_state"].includes(type)
      ? stringifyJson
      : JSON.stringify;
    this.#terminal.print(`${stringify({ ...event, ...fields, type })}\n`);
  }

  /** Shows those that have not been shown yet, and gives the exit status that they call for. */
  report(diagnostics: readonly Diagnostic[]): number {
    this.show(diagnostics.filter((diagnostic) => this.#isNew(diagnostic)));
    return hasErrors(diagnostics) ? 1 : 0;
  }

  /** Shows them all. `fields` go into each one's event. */
  show(diagnostics: readonly Diagnostic[], fields?: JsonObject): void {
    this.status(undefined);
    if (this.isJson) for (const diagnostic of diagnostics) this.#diagnosticEvent(diagnostic, fields);
    else if (diagnostics.length > 0) this.#terminal.printError(this.#describe(diagnostics));
  }

  fail(summary: string, detail: string): number {
    return this.report([error(summary, detail)]);
  }

  /** Reports an outcome, and gives its value if it has one. */
  take<T>(outcome: Outcome<T>): OrFailed<T> {
    this.report(outcome.diagnostics);
    return outcome.ok ? outcome.value : FAILED;
  }

  /** Reports an outcome, shows its value if it has one, and gives the exit status. */
  conclude<T>(outcome: Outcome<T>, show: (value: T) => void): number {
    this.report(outcome.diagnostics);
    if (outcome.ok) show(outcome.value);
    return outcome.ok ? 0 : 1;
  }

  /** Every round and every phase finds the same warnings again. */
  #isNew({ summary, detail, range, address }: Diagnostic): boolean {
    const key = JSON.stringify([summary, detail, range?.file.name, range?.start, address]);
    return this.#shown.size < this.#shown.add(key).size;
  }

  #diagnosticEvent(diagnostic: Diagnostic, fields?: JsonObject): void {
    const [level, label] = diagnostic.severity === "error" ? ["error", "Error"] : ["warn", "Warning"];
    this.event(
      "diagnostic",
      `${label}: ${diagnostic.summary}`,
      { ...fields, diagnostic: diagnosticToJson(diagnostic) },
      level,
    );
  }

  #describe(diagnostics: readonly Diagnostic[]): string {
    if (!this.#compactsWarnings || hasErrors(diagnostics)) return renderDiagnostics(diagnostics, this.#errorStyle);
    const line = ({ summary, range }: Diagnostic) => `Warning: ${summary}${range ? ` (${formatPlace(range)})` : ""}`;
    return diagnostics.map((diagnostic) => `${escapeControls(line(diagnostic))}\n`).join("");
  }
}
