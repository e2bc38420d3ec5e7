import { ok } from "@planwalk/diagnostics";
import { type ApplyRequest, defineProvider, type Provider, type ProviderFactory } from "@planwalk/providers/internal";
import { fromPlain, nullValue, objectOfType, toPlain, type Value } from "@planwalk/values/internal";

export type Fate = "succeeds" | "fails" | "fails halfway";

export interface CloudObject {
  readonly id: string;
  readonly name: string;
  readonly stamp: string | null;
  readonly size: number;
  readonly uses: readonly string[] | null;
  readonly anchors: readonly string[] | null;
  /** The names of the things in its `depends_on`. */
  readonly follows: readonly string[] | null;
}

export interface Call {
  readonly verb: "create" | "update" | "delete";
  readonly id: string;
  readonly start: number;
  end: number;
  readonly succeeded: boolean;
}

const SCHEMA = defineProvider({
  config: { token: { type: "number" } },
  resources: {
    cloud_thing: {
      schema: {
        id: { type: "string", computed: true },
        name: { type: "string" },
        size: { type: "number", default: 0 },
        shape: { type: "number", replace: true },
        uses: { type: ["list", "string"] },
        anchors: { type: ["list", "string"], replace: true },
        follows: { type: ["list", "string"] },
        stamp: { type: "string" },
        birth: { type: "string", replace: true },
        secret: { type: "string", writeOnly: true },
        /** The size, once more. */
        echo: { type: "number", computed: true, volatile: true },
        /** Of the provider configuration that made it. */
        token: { type: "number", computed: true },
      },
      create() {},
      update() {},
    },
  },
  dataSources: {
    cloud_lookup: {
      schema: { ids: { type: ["list", "string"] }, found: { type: ["list", "string"], computed: true } },
      read: ({ ids }) => ({ found: ids }),
    },
    cloud_token: { schema: { name: { type: "string" }, result: { type: "string", computed: true } }, read: () => ({}) },
  },
});

/** A provider that knows which objects exist and what they use, and logs its calls. */
export class Cloud {
  objects = new Map<string, CloudObject>();
  /** The ids that each object used when it was last written. */
  needs = new Map<string, readonly string[]>();
  calls: Call[] = [];
  /** Requests that no engine should make. */
  readonly complaints: string[] = [];
  /** A destroy may have to do without a value, since no round of it would make that known. */
  needsSettings = true;
  showsEcho: (name: string) => boolean = () => true;
  /** What it does when asked to plan a thing before those that it follows exist. */
  impatience: "defers" | "fails" | undefined;
  /** The names of the things that the configuration will make. */
  expected = new Set<string>();
  /** The secrets that things were written with, each after the name of its token. */
  secrets: string[] = [];
  /** The ids that were read. */
  reads: string[] = [];
  /** What a read finds of an object, if not what was written. */
  troubleOf: (id: string) => "drifted" | "unreadable" | undefined = () => undefined;
  #opened = 0;
  #fates: Fate[] = [];
  #pace = 0;
  #time = 0;

  readonly factory: ProviderFactory = {
    async schema() {
      const { value } = await SCHEMA.schema();
      return ok({ ...value, ephemeral: new Map([["cloud_token", value.data.get("cloud_token")]]) });
    },
    start: async () => {
      const started = await SCHEMA.start();
      return started.ok ? ok(this.#wrap(started.value)) : started;
    },
  };

  /** Starts a new log. */
  prepare(fates: readonly Fate[] = [], pace = 0): void {
    this.calls = [];
    this.#fates = [...fates];
    this.#pace = pace;
  }

  copy(): Cloud {
    const copy = Object.assign(new Cloud(), { objects: new Map(this.objects), needs: new Map(this.needs) });
    copy.#time = this.#time;
    return copy;
  }

  #wrap(inner: Provider): Provider {
    let settings: Value = nullValue();
    return {
      ...inner,
      configure: (request) => {
        settings = request.config;
        return inner.configure(request);
      },
      read: async ({ prior }) => {
        if (this.needsSettings && !settings.isWhollyKnown)
          this.complaints.push("a refresh with an unknown configuration");
        const { id } = plain(prior);
        this.reads.push(id);
        await this.#takeTime();
        const trouble = this.troubleOf(id);
        const found = trouble === "drifted" ? withAttributes(prior, { size: fromPlain(-1) }) : prior;
        const diagnostics =
          trouble === "unreadable" ? [{ severity: "error", summary: FAILURE, detail: id } as const] : [];
        return { value: this.objects.has(id) ? found : nullValue(prior.type), diagnostics };
      },
      validateConfig: async () => ({ diagnostics: [] }),
      openEphemeral: async ({ config }) => {
        const result = fromPlain(`${plain(config).name}:${++this.#opened}`);
        return { value: withAttributes(config, { result }), diagnostics: [] };
      },
      closeEphemeral: async () => ({ diagnostics: [] }),
      plan: async (request) => {
        const reply = await inner.plan(request);
        if (request.deferralAllowed && this.impatience && this.#lacks(attribute(request.config, "follows")))
          return this.impatience === "defers"
            ? { ...reply, deferred: "absent_prereq" }
            : { ...reply, diagnostics: [TOO_EARLY] };
        if (reply.value.kind !== "object") return reply;
        const { name, size } = Object.fromEntries(reply.value.entries);
        const shows = name?.kind === "string" && size && this.showsEcho(name.value);
        return shows ? { ...reply, value: withAttributes(reply.value, { echo: size }) } : reply;
      },
      apply: (request) => this.#apply(request, settings),
    };
  }

  /** Whether one of these is about to be made. */
  #lacks(follows: Value): boolean {
    const names = follows.kind === "list" && follows.isWhollyKnown ? (toPlain(follows) as string[]) : [];
    return names.some(
      (name) => this.expected.has(name) && ![...this.objects.values()].some((one) => one.name === name),
    );
  }

  async #apply({ prior, planned, config }: ApplyRequest, settings: Value) {
    const verb = prior.kind === "null" ? "create" : planned.kind === "null" ? "delete" : "update";
    const start = ++this.#time;
    const id = verb === "create" ? `id-${start}` : plain(prior).id;
    const fate = this.#fates.shift() ?? "succeeds";
    const call: Call = { verb, id, start, end: Infinity, succeeded: fate === "succeeds" };
    this.calls.push(call);
    const secret = attribute(config, "secret");
    if (secret.kind === "string") this.secrets.push(secret.value);
    if (this.needsSettings && !settings.isWhollyKnown)
      this.complaints.push(`${verb} ${id} with an unknown configuration`);
    if (verb !== "create" && !this.objects.has(id)) this.complaints.push(`${verb} ${id}, which does not exist`);

    await this.#takeTime();
    call.end = ++this.#time;

    const diagnostics = call.succeeded ? [] : [{ severity: "error", summary: FAILURE, detail: id } as const];
    if (fate === "fails") return { value: undefined, diagnostics };
    if (verb === "delete") {
      if (call.succeeded) this.objects.delete(id);
      return { value: call.succeeded ? planned : prior, diagnostics };
    }
    const size = call.succeeded ? attribute(planned, "size") : fromPlain(0);
    const token = attribute(verb === "create" ? settings : prior, "token");
    const value = withAttributes(planned, { id: fromPlain(id), size, echo: size, token });
    this.#store(plain(value));
    return { value, diagnostics };
  }

  async #takeTime(): Promise<void> {
    // Calls overlap and overtake each other, so that a missing edge shows, yet no timer makes a run differ.
    this.#pace = (this.#pace * 75 + 74) % 65537;
    for (let turns = this.#pace % 3 === 0 ? 0 : this.#pace % 150; turns > 0; turns--) await undefined;
  }

  #store(object: CloudObject): void {
    const followed = [...this.objects.values()].filter(({ name }) => object.follows?.includes(name));
    this.needs.set(object.id, [...(object.uses ?? []), ...(object.anchors ?? []), ...followed.map(({ id }) => id)]);
    this.objects.set(object.id, object);
  }
}

const TOO_EARLY = { severity: "error", summary: "Too early", detail: "" } as const;

/** The summary of a failure that was asked for. */
export const FAILURE = "The cloud failed";

const plain = (value: Value) => toPlain(value) as unknown as CloudObject;

function attribute(object: Value, name: string): Value {
  return (object.kind === "object" && object.entries.get(name)) || nullValue();
}

function withAttributes(object: Value, changes: Readonly<Record<string, Value>>): Value {
  return objectOfType(object.type, (name) => changes[name] ?? attribute(object, name));
}
