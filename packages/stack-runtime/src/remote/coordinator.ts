import { parseInstanceAddress, parseProviderAddress, parseStoredAddress } from "@planwalk/addrs/internal";
import { NEW_RUN } from "@planwalk/deferring/internal";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import type { EngineEvent, InputValues } from "@planwalk/engine/internal";
import type { Plan } from "@planwalk/plans";
import { JOURNAL_HEADER, type JournalStart, parseJournal } from "@planwalk/states/internal";
import type { StackConfig } from "../config/model.ts";
import type { ComponentJob, ComponentRunner } from "../runner.ts";
import {
  type Basis,
  type Ending,
  type Job,
  type News,
  type ProviderAnswer,
  type Question,
  type Workers,
  withoutEphemeralMarks,
} from "./messages.ts";
import { carrying, pack, sure, unpacking } from "./parcel.ts";

/** Plans and applies each component instance on a worker. The state stays here, and a worker changes nothing unrecorded. */
export function runnerOn(workers: Workers, config: StackConfig, basis: Basis): ComponentRunner {
  const unpack = unpacking(config);

  async function send(
    job: ComponentJob,
    facts: Pick<Job, "planning">,
    plans: Plan[],
    hear: (news: News) => Promise<void>,
  ) {
    const { address, module, options } = job;
    const request = pack<Job>({
      facts: { ...basis, ...facts, component: address.text, module: config.modules.indexOf(module) },
      plans,
    });
    async function answer(message: Uint8Array): Promise<Uint8Array> {
      const question = unpack<Question>(message).facts;
      if (question.kind === "provider") return providerFor(job, question);
      await hear(question);
      for (const event of question.events) options.onEvent?.(eventFrom(event));
      return pack({ facts: {} });
    }
    const sent = {
      component: address.text,
      request,
      mayRetry: facts.planning !== undefined,
      signal: options.signal,
      answer,
    };
    return workers
      .run(sent)
      .then(unpack<Ending>, (thrown: Error) => ({ facts: { diagnostics: [lost(job, thrown)] }, plans: [] }));
  }

  return {
    async plan(job, { state, variables, run, targets = [], replace = [], onRefresh, ...planning }) {
      const given = carrying({ priorState: state, variables: sendable(variables), run, targets, replace });
      const { facts, plans } = await send(job, { planning }, [given], async ({ refreshes }) => {
        for (const progress of refreshes) onRefresh?.(progress);
      });
      return { plan: plans[0], diagnostics: facts.diagnostics };
    },

    async apply(job, { plan, variables, recorder }) {
      const live = plan.priorState.clone();
      const inFlight = new Map<string, JournalStart>();
      const { facts, plans } = await send(
        job,
        {},
        [carrying({ variables: sendable(variables) }), plan],
        async (news) => {
          const recording = news.entries.map((line) => {
            const entry = entryIn(line);
            const key = `${entry.address.text} ${entry.deposedKey}`;
            if (entry.kind === "start") inFlight.set(key, entry);
            else {
              inFlight.delete(key);
              if (entry.instance) live.setInstance(entry.instance);
              else live.removeInstance(entry.address);
            }
            return recorder?.record(entry, live);
          });
          await Promise.all(recording);
          if (recording.length > 0) await recorder?.flush?.();
        },
      );
      const [ended] = plans;
      if (ended) return { ...facts, state: ended.priorState, run: ended.run ?? NEW_RUN, deferred: ended.deferred };
      const diagnostics = [...facts.diagnostics, ...Array.from(inFlight.values(), (call) => cutShort(job, call))];
      return { state: live, run: plan.run ?? NEW_RUN, deferred: [], diagnostics };
    },
  };
}

function sendable(variables: InputValues = new Map()): Plan["variables"] {
  return new Map(Array.from(variables, ([name, { value }]) => [name, withoutEphemeralMarks(value, [])]));
}

async function providerFor({ providers }: ComponentJob, question: Extract<Question, { kind: "provider" }>) {
  const found = await providers(sure(parseProviderAddress(question.address)), question);
  if (!found.ok) return pack<ProviderAnswer>({ facts: { diagnostics: found.diagnostics } });
  const { source: _, config, ...settings } = await found.value.settings();
  const variables = new Map(config ? [["config", withoutEphemeralMarks(config, ["sensitive"])]] : []);
  return pack<ProviderAnswer>({ facts: { settings, diagnostics: [] }, plans: [carrying({ variables })] });
}

function entryIn(line: string) {
  const { results, unfinished } = sure(parseJournal({ name: "a worker's message", text: JOURNAL_HEADER + line }));
  const entry = results[0] ?? unfinished[0];
  if (!entry) throw new Error("A worker has sent a record that cannot be read.");
  return entry;
}

function eventFrom(event: News["events"][number]): EngineEvent {
  const address = parseInstanceAddress(event.address);
  return { ...event, address: address.ok ? address.value : sure(parseStoredAddress(event.address)) } as EngineEvent;
}

function lost({ address }: ComponentJob, { message }: Error): Diagnostic {
  return error("No answer from a worker", `The work on ${address.text} did not end: ${message}`);
}

function cutShort({ address: component }: ComponentJob, { address, action }: JournalStart): Diagnostic {
  const detail = `The worker had begun to ${action} ${component.text}.${address.text}. Whether that happened is not known.`;
  return error("A call was cut short", detail);
}
