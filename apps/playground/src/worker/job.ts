import { State } from "@planwalk/states";
import type { Job, World } from "../messages.ts";
import { describeProblems } from "./report/problems.ts";
import { type Audience, Rounds } from "./rounds.ts";
import { restoreWorld } from "./world.ts";

async function startingPoint(world: World): Promise<State> {
  if (world.kind === "stored") return restoreWorld(world);
  const empty = new State();
  if (!world.files) return empty;
  const past = new Rounds(world.files, empty);
  await past.applyAll();
  return past.state;
}

/** Every job ends with a plan, which shows what is left to do. */
export async function runJob({ action, files, world }: Job, audience: Audience): Promise<void> {
  const rounds = new Rounds(files, await startingPoint(world), audience);
  const diagnostics = action === "plan" ? [] : await (action === "apply" ? rounds.applyOne() : rounds.applyAll());
  await rounds.plan();
  audience.send({ kind: "done", problems: describeProblems(diagnostics).items });
}
