import { parseComponentAddress } from "@planwalk/addrs/internal";
import { error, failed } from "@planwalk/diagnostics";
import { apply, type EngineOptions, plan } from "@planwalk/engine";
import { type Plan, plannedVariables } from "@planwalk/plans/internal";
import { type StackOptions, withStackOperation } from "../operation.ts";
import { connectProvider } from "../providers/connect.ts";
import type { Basis, Ending, Job, JobHandler, ProviderAnswer, Question } from "./messages.ts";
import { carrying, pack, sure, unpacking } from "./parcel.ts";
import { Reporting } from "./reporting.ts";

/** What a worker has to work with. */
export type Checkout = Pick<StackOptions, "config" | "host"> & Pick<Basis, "fingerprint">;

export interface JobEvent {
  readonly component: string;
  readonly phase: "plan" | "apply";
  readonly status: "began" | "ended";
}

const DIFFERS = error(
  "A worker has another configuration",
  'Its files, its providers or its release of Planwalk differ from these. Give it the same checkout, run "planwalk stack init" there, and start it again.',
);

/** Does the jobs of `runnerOn`.  */
export function jobHandler({ config, host, fingerprint }: Checkout, onJob?: (job: JobEvent) => void): JobHandler {
  const unpack = unpacking(config);
  return async (request, { ask, signal }) => {
    const { facts: job, plans } = unpack<Job>(request);
    const [module, [given, approved]] = [config.modules[job.module], plans];
    if (job.fingerprint !== fingerprint || !module || !given)
      return pack<Ending>({ facts: { diagnostics: [DIFFERS] } });
    const told = { component: job.component, phase: approved ? "apply" : "plan" } as const;
    onJob?.({ ...told, status: "began" });

    const reporting = new Reporting(ask, host.clock);
    const stack = { config, host: { ...host, workspaceName: job.deployment }, signal, parallelism: job.parallelism };
    const { result, diagnostics } = await withStackOperation(stack, (operation) => {
      const rootProviders: EngineOptions["rootProviders"] = (address, use) => {
        const question = pack<Question>({
          facts: { kind: "provider", address: address.text, onlyDeletes: use?.onlyDeletes ?? false },
        });
        const connect = (answer: Uint8Array) => {
          const { facts, plans } = unpack<ProviderAnswer>(answer);
          const own = { source: address.source, config: plans[0]?.variables.get("config") };
          return facts.settings ? connectProvider(operation, { ...facts.settings, ...own }) : failed(facts.diagnostics);
        };
        return ask(question).then(connect);
      };
      const local = operation.engineOptions(sure(parseComponentAddress(job.component)), module, async () => failed([]));
      return work({ ...local, rootProviders, onEvent: reporting.onEvent }, job, given, approved, reporting);
    });
    onJob?.({ ...told, status: "ended" });
    // The result says all that matters, whatever became of the news.
    await reporting.send().catch(() => {});
    return pack<Ending>({
      facts: { diagnostics: [...diagnostics, ...(result?.diagnostics ?? [])] },
      plans: result?.plans,
    });
  };
}

async function work(
  options: EngineOptions,
  { planning }: Job,
  given: Plan,
  approved: Plan | undefined,
  reporting: Reporting,
) {
  const variables = plannedVariables(given);
  if (approved) {
    const { state, run, deferred, diagnostics } = await apply({
      ...options,
      plan: approved,
      variables,
      recorder: reporting,
    });
    return { diagnostics, plans: [carrying({ priorState: state, run, deferred })] };
  }
  const { priorState: state, run, targets, replace } = given;
  const made = await plan({
    ...options,
    ...planning,
    state,
    variables,
    run,
    targets,
    replace,
    onRefresh: reporting.onRefresh,
  });
  return { diagnostics: made.diagnostics, plans: made.plan ? [made.plan] : [] };
}
