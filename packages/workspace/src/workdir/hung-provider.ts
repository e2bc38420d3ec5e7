import type { ProviderSource } from "@planwalk/addrs";
import { type Diagnostic, error, failed, ok } from "@planwalk/diagnostics";
import type { Provider, ProviderFactory } from "@planwalk/providers";
import type { Reply } from "@planwalk/providers/internal";
import { nullValue } from "@planwalk/values";
import type { Operation } from "../operation.ts";

const PATIENCE_SECONDS = 30;

/** The calls in flight to one provider. Once the run is cancelled, they have only so long to be answered. */
class Watch {
  readonly #source: ProviderSource;
  readonly #cancel: AbortSignal;
  readonly #inFlight = new Set<() => void>();
  #timer: NodeJS.Timeout | undefined;
  #hasGivenUp = false;

  constructor(op: Operation, source: ProviderSource, cancel: AbortSignal) {
    this.#source = source;
    this.#cancel = cancel;
    cancel.addEventListener("abort", this.#keepTime);
    op.atEnd(async () => {
      cancel.removeEventListener("abort", this.#keepTime);
      clearTimeout(this.#timer);
      return [];
    });
  }

  get hasGivenUp(): boolean {
    return this.#hasGivenUp;
  }

  /** The answer to a call, or what `instead` makes of the reason why there is none. */
  answer<T>(name: string, call: () => Promise<T>, instead: (why: Diagnostic) => T): Promise<T> {
    if (this.#hasGivenUp) return Promise.resolve(instead(this.#why(`The call "${name}" was not made.`)));
    return new Promise((resolve, reject) => {
      const giveUp = () => resolve(instead(this.#why(inFlight(name))));
      const answering = Promise.resolve(call());
      const ended = () => this.#inFlight.delete(giveUp) && this.#keepTime();
      this.#inFlight.add(giveUp);
      this.#keepTime();
      answering.then(ended, ended);
      answering.then(resolve, reject);
    });
  }

  readonly #keepTime = (): void => {
    if (!this.#cancel.aborted) return;
    if (this.#inFlight.size > 0) this.#timer ??= setTimeout(this.#giveUp, PATIENCE_SECONDS * 1000);
    else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
  };

  readonly #giveUp = (): void => {
    this.#hasGivenUp = true;
    for (const giveUp of this.#inFlight) giveUp();
    this.#inFlight.clear();
  };

  #why(sequel: string): Diagnostic {
    const fact = `${this.#source.text} had not stopped ${PATIENCE_SECONDS} seconds after the run was cancelled, and was ended.`;
    return error("The provider did not stop", `${fact} ${sequel}`);
  }
}

function inFlight(call: string): string {
  const advice = " The object may have been created, changed or destroyed: look for it, and import it if it is new.";
  return `The call "${call}" was in flight.${call === "apply" ? advice : ""}`;
}

/** The same providers, except that a cancelled run does not wait for ever on one. The operation's end ends its process. */
export function endingAfterCancel(
  op: Operation,
  source: ProviderSource,
  factory: ProviderFactory,
  cancel: AbortSignal,
): ProviderFactory {
  const starting = new Watch(op, source, cancel);
  const failure = (why: Diagnostic) => failed([why]);
  return {
    schema: () => starting.answer("schema", () => factory.schema(), failure),
    async start() {
      const started = await starting.answer("start", () => factory.start(), failure);
      return started.ok ? ok(watched(started.value, new Watch(op, source, cancel)), started.diagnostics) : started;
    },
  };
}

function watched(provider: Provider, watch: Watch): Provider {
  type Calls = Omit<Provider, "stop" | "close" | "action">;
  const action = provider.action?.bind(provider);
  type Empty<Name extends keyof Calls> = Omit<Awaited<ReturnType<Calls[Name]>>, "diagnostics">;
  const call = <Name extends keyof Calls>(name: Name, empty: Empty<Name>) =>
    ((request: never) =>
      watch.answer<unknown>(
        name,
        () => provider[name](request),
        (why) => ({ ...empty, diagnostics: [why] }),
      )) as Calls[Name];
  const refusal = (why: Diagnostic) => ({ diagnostics: [why] });
  const nothing = { value: nullValue() };
  return {
    validateProviderConfig: call("validateProviderConfig", {}),
    configure: call("configure", {}),
    validateConfig: call("validateConfig", {}),
    upgradeState: call("upgradeState", nothing),
    upgradeIdentity: call("upgradeIdentity", { identity: nullValue() }),
    moveState: call("moveState", nothing),
    read: call("read", nothing),
    plan: call("plan", { ...nothing, requiresReplace: [] }),
    // No value, as after a crash: null would say that the object is gone.
    apply: call("apply", { value: undefined, isCutShort: true }),
    import: call("import", { objects: [] }),
    readData: call("readData", nothing),
    openEphemeral: call("openEphemeral", nothing),
    renewEphemeral: call("renewEphemeral", {}),
    closeEphemeral: call("closeEphemeral", {}),
    callFunction: call("callFunction", {}),
    action: action && ((request) => watch.answer<Reply>("action", () => action(request), refusal)),
    stop: () => provider.stop(),
    close() {
      const closing = provider.close();
      if (!watch.hasGivenUp)
        return watch.answer(
          "close",
          () => closing,
          () => {},
        );
      closing.catch(() => {});
      return Promise.resolve();
    },
  };
}
