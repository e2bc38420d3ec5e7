import { PHRASES } from "@planwalk/render/internal";
import { isMapping, type JsonObject, SecretTexts, type Value } from "@planwalk/values/internal";
import type { WorkspaceEvent } from "@planwalk/workspace";
import { type ActionEvent, showAction } from "./actions.ts";
import { actionName, resourceFields } from "./event-fields.ts";
import type { View } from "./view.ts";

type EngineEvent = WorkspaceEvent["details"];
type StepEvent = Extract<EngineEvent, { step: string }>;
type ProvisionEvent = Extract<EngineEvent, { provisioner: string }>;
type RoundEvent = Exclude<EngineEvent, StepEvent | ProvisionEvent | ActionEvent>;

const REMINDER_MILLISECONDS = 10_000;

/** By step or action: what to say during it and after it. */
const VERBS: Readonly<Record<string, readonly [string, string]>> = {
  create: ["creating", "created"],
  update: ["updating", "updated"],
  delete: ["destroying", "destroyed"],
  read: ["reading", "read"],
  refresh: ["refreshing", "refreshed"],
  import: ["importing", "imported"],
  open: ["opening", "opened"],
  renew: ["renewing", "renewed"],
  close: ["closing", "closed"],
};

const ROUND_WORDS: Readonly<Record<RoundEvent["type"], string>> = {
  waiting: "its provider still defers it; waiting for up to a minute...",
  deferred: "left to the next round, as a refresh found something else than was planned from",
  tainted: "tainted by its trigger, for a later round to replace",
};

/** The last thing that was done to an object. */
export type Fate = "create" | "update" | "delete" | "failed" | "deferred";

/** Shows the engine's events as they happen, says every ten seconds what is still running, and counts what was done. */
export class Progress {
  readonly counts = { add: 0, change: 0, remove: 0 };
  /** What has become of each object that an apply has begun on. */
  readonly fates = new Map<string, Fate>();
  /** Others that hear every event. */
  readonly listeners: ((event: WorkspaceEvent) => void)[] = [];
  readonly #view: View;
  readonly #running = new Map<string, { readonly event: StepEvent; readonly started: number; reminded: number }>();
  #timer: NodeJS.Timeout | undefined;

  constructor(view: View) {
    this.#view = view;
  }

  readonly onEvent = (told: WorkspaceEvent): void => {
    for (const listener of this.listeners) listener(told);
    // Most events are of planning, which is not shown, and their details take time to make.
    if ("step" in told && told.step === "plan" && !this.#view.log) return;
    const event = told.details;
    this.#view.log?.(`${subjectOf(event)}: ${event.type}${"step" in event ? ` ${event.step}` : ""}`);
    if ("provisioner" in event) this.#provision(event);
    else if ("trigger" in event) showAction(this.#view, event);
    else if (!("step" in event)) this.#round(event);
    else if (!VERBS[workOf(event)]) return;
    else if (event.type === "step-start") this.#start(event);
    else this.#end(event, event.failed);
  };

  #start(event: StepEvent): void {
    const started = Date.now();
    this.#running.set(subjectOf(event), { event, started, reminded: started });
    this.#timer ??= setInterval(() => this.#remind(), 1000).unref();
    this.#say(event, "start", event.step === "refresh" ? PHRASES.refreshing : `${VERBS[workOf(event)]?.[0]}...`);
  }

  #end(event: StepEvent, failed: boolean): void {
    const subject = subjectOf(event);
    const seconds = secondsSince(this.#running.get(subject)?.started ?? Date.now());
    this.#running.delete(subject);
    const { step, action } = event;
    if (step === "apply" && (action === "create" || action === "update" || action === "delete")) {
      // The old object of a replacement goes under a key that its plan does not have.
      if (failed || event.deposedKey === undefined || !this.fates.has(event.address.text))
        this.fates.set(event.address.text, failed ? "failed" : action);
    }
    if (!failed && event.step === "apply" && event.address.resource.mode === "managed") {
      if (event.action === "create") this.counts.add++;
      if (event.action === "update") this.counts.change++;
      if (event.action === "delete") this.counts.remove++;
    }
    if (event.step === "refresh" && (failed || !this.#view.isJson)) return;
    const words = `${failed ? "failed" : VERBS[workOf(event)]?.[1]} after ${formatSeconds(seconds)}`;
    this.#say(event, failed ? "errored" : "complete", words, event.step === "refresh" ? undefined : seconds);
  }

  #remind(): void {
    for (const work of this.#running.values()) {
      if (Date.now() - work.reminded < REMINDER_MILLISECONDS) continue;
      work.reminded += REMINDER_MILLISECONDS;
      const seconds = secondsSince(work.started);
      const words = `still ${VERBS[workOf(work.event)]?.[0]} after ${formatSeconds(seconds)}`;
      if (work.event.step !== "refresh" || !this.#view.isJson) this.#say(work.event, "progress", words, seconds);
    }
  }

  #say(event: StepEvent, stage: string, words: string, seconds?: number): void {
    const id = idOf(event.value);
    const message = `${subjectOf(event)}: ${words}${id ? ` [${id.key}=${id.value}]` : ""}`;
    if (!this.#view.isJson) {
      if (!this.#view.isConcise) this.#view.line(message);
      return;
    }
    const { step, action } = event;
    const family = step === "apply" || step === "refresh" || step === "import" ? step : "ephemeral_op";
    const hook: JsonObject = {
      resource: resourceFields(event.address),
      ...(step !== "refresh" && { action: action ? actionName(action) : step }),
      ...(id && { id_key: id.key, id_value: id.value }),
      ...(seconds !== undefined && { elapsed_seconds: seconds }),
    };
    this.#view.event(`${family}_${stage}`, message, { hook });
  }

  #round(event: RoundEvent): void {
    if (event.type === "deferred") this.fates.set(event.address.text, "deferred");
    const message = `${subjectOf(event)}: ${ROUND_WORDS[event.type]}`;
    this.#view.line(message);
    this.#view.event(`round_${event.type}`, message, { hook: { resource: resourceFields(event.address) } });
  }

  #provision(event: ProvisionEvent): void {
    const isOutput = event.type === "provision-output";
    const stage = isOutput
      ? "progress"
      : event.type === "provision-start"
        ? "start"
        : event.failed
          ? "errored"
          : "complete";
    const message = `${subjectOf(event)} (${event.provisioner}): ${isOutput ? event.line : stage}`;
    const hook = { resource: resourceFields(event.address), provisioner: event.provisioner };
    this.#view.event(`provision_${stage}`, message, { hook: isOutput ? { ...hook, output: event.line } : hook });
    if (isOutput) this.#view.line(message);
  }
}

function workOf({ step, action }: StepEvent): string {
  return step === "apply" ? (action ?? step) : step;
}

function subjectOf({ address, deposedKey }: EngineEvent): string {
  return deposedKey === undefined ? address.text : `${address.text} (deposed ${deposedKey})`;
}

export function secondsSince(time: number): number {
  return Math.round((Date.now() - time) / 1000);
}

export function formatSeconds(seconds: number): string {
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m${seconds % 60}s`;
}

/** What tells a person which real object is meant. A marked value never does, nor an id that holds one. */
function idOf(object: Value | undefined): { key: string; value: string } | undefined {
  if (!object || !isMapping(object) || object.marks.length > 0) return undefined;
  for (const key of ["id", "name"]) {
    const id = object.entries.get(key);
    if (id?.kind !== "string" || id.marks.length > 0) continue;
    if (object.deepMarks.length === 0 || new SecretTexts([object]).foundIn(id).length === 0)
      return { key, value: id.value };
  }
  return undefined;
}
