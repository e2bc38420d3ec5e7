import { parseComponentAddress, parseStackTarget, reachesComponent } from "@planwalk/addrs/internal";
import { allOf, FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { stackFor } from "../../arguments/options.ts";
import type { Handler, Invocation } from "../../command.ts";

type Temporal = typeof import("@planwalk/temporal");

/** It is not part of the command, since Temporal's SDK is many times the size of all the rest. */
async function loadTemporal({ view }: Invocation): Promise<OrFailed<Temporal>> {
  try {
    return await import("@planwalk/temporal");
  } catch (thrown) {
    if (Object(thrown).code !== "MODULE_NOT_FOUND") throw thrown;
    view.fail("Workers need another package", "Install @planwalk/temporal beside planwalk, in the same version.");
    return FAILED;
  }
}

function unreachable({ view, flags }: Invocation, { message }: Error): typeof FAILED {
  view.fail("Cannot use Temporal", `At ${flags.text("temporal")}: ${message}`);
  return FAILED;
}

/** With `-temporal`, a command has its components planned and applied on workers. */
export function onWorkers(command: Handler): Handler {
  return async (invocation) => {
    const { flags, env, view } = invocation;
    const address = flags.text("temporal");
    if (address === undefined && flags.text("route") !== undefined)
      return view.fail("Missing flag", "-route goes with -temporal.");
    if (address === undefined) return command(invocation);
    const queueOf = routes(invocation);
    const temporal = queueOf && (await loadTemporal(invocation));
    const workers =
      queueOf &&
      temporal &&
      (await temporal.connectWorkers({ address, env, queueOf }).catch((thrown) => unreachable(invocation, thrown)));
    return workers ? command({ ...invocation, workers }).finally(workers.close) : 1;
  };
}

/** The last that reaches a component decides. */
function routes({ flags, view }: Invocation): OrFailed<(component: string) => string | undefined> {
  const parsed = allOf(
    flags.all("route").map((text) => {
      const [, address, queue] = /^(.+)=([^="]+)$/s.exec(text) ?? [];
      const target = address === undefined ? undefined : view.take(parseStackTarget(address));
      if (target === undefined || (target && target.inside))
        view.fail(
          "Invalid route",
          `Write -route=ADDRESS=QUEUE, with the address of a component or an embedded stack, not ${text}.`,
        );
      return target && !target.inside ? { target, queue } : FAILED;
    }),
  );
  return (
    parsed &&
    ((component) => {
      const address = parseComponentAddress(component);
      return parsed.findLast(({ target }) => address.ok && reachesComponent(target, address.value))?.queue;
    })
  );
}

export async function worker(invocation: Invocation): Promise<number> {
  const { flags, env, view, signal } = invocation;
  const address = flags.text("temporal");
  if (address === undefined)
    return view.fail("Missing flag", "Say with -temporal=HOST:PORT where the work comes from.");
  const temporal = await loadTemporal(invocation);
  if (!temporal) return 1;
  const onReady = () => view.line("Waiting for work.");
  const options = {
    address,
    env,
    signal,
    onReady,
    queue: flags.text("queue"),
    parallelism: flags.count("parallelism"),
  };
  let status = 0;
  const served = await (await stackFor(invocation)).work(
    (handler) =>
      temporal.serveJobs(handler, options).catch((thrown) => {
        unreachable(invocation, thrown);
        status = 1;
      }),
    { onJob: ({ component, phase, status }) => view.line(`${component}: ${phase} ${status}`) },
  );
  return view.report(served.diagnostics) || status;
}
