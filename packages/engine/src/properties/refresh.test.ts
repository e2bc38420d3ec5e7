import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { RefreshAhead } from "../plan/refresh-ahead.ts";
import { search, storiesOfRuns } from "./testing/stories.ts";
import { idBefore, world } from "./testing/world.ts";

const troubles = fc.array(fc.constantFrom(...Array(9).fill(undefined), "drifted", "drifted", "unreadable"), {
  minLength: 1,
});

/** Calls `check` before each chapter is applied, while the cloud has its troubles. */
function inEveryChapter(check) {
  return fc.asyncProperty(storiesOfRuns, troubles, async (story, kinds) => {
    const { cloud, site } = world();
    cloud.needsSettings = false;
    for (const { files, mode, targets, pace, shown = [], vanishes } of story) {
      cloud.prepare([], pace);
      cloud.showsEcho = (name) => shown.some((label) => name.startsWith(label));
      cloud.objects.delete([...cloud.objects.keys()][vanishes]);
      cloud.troubleOf = (id) => kinds[Number(id.slice(3)) % kinds.length];
      await check(cloud, site.use(files), { mode, targets });
      cloud.troubleOf = () => undefined;
      await site.converge({ mode, targets });
    }
  });
}

async function planned(cloud, site, options) {
  cloud.reads = [];
  const { plan, diagnostics } = await site.plan(options);
  const { changes, deferred, drift, outputs, errored = true } = plan ?? {};
  const said = diagnostics.map(({ summary, detail, address }) => [summary, detail, address]);
  return { plan: { changes, deferred, drift, outputs, errored }, said, reads: cloud.reads.toSorted() };
}

test("refreshing ahead gives the plan, the diagnostics and the calls of refreshing in order", async () => {
  const property = inEveryChapter(async (cloud, site, options) => {
    const ahead = await planned(cloud, site, options);
    const start = vi.spyOn(RefreshAhead.prototype, "start").mockImplementation(() => {});
    const inOrder = await planned(cloud, site, options).finally(() => start.mockRestore());
    expect([ahead.plan, ahead.said]).toEqual([inOrder.plan, inOrder.said]);
    expect(new Set(ahead.reads).size).toBe(ahead.reads.length);
    // What depends on a failed read may have been read by then.
    const hasFailed = inOrder.reads.some((id) => cloud.troubleOf(id) === "unreadable");
    expect(ahead.reads).toEqual(
      hasFailed || inOrder.plan.errored ? expect.arrayContaining(inOrder.reads) : inOrder.reads,
    );
  });
  await fc.assert(property, search(25));
});

test("a minimal refresh changes no object that it has not read", async () => {
  const property = inEveryChapter(async (cloud, site, options) => {
    const trial = world(cloud.copy(), site.state.clone());
    Object.assign(trial.cloud, { troubleOf: cloud.troubleOf, showsEcho: cloud.showsEcho, needsSettings: false });
    const known = new Set(trial.cloud.objects.keys());
    const { plans } = await Object.assign(trial.site, { config: site.config }).converge({
      ...options,
      refresh: "minimal",
    });
    const changed = trial.cloud.calls.filter(({ id }) => known.has(id)).map(({ id }) => id);
    expect(trial.cloud.reads).toEqual(expect.arrayContaining(changed));
    const toChange = (plans[0]?.changes ?? []).filter(
      ({ action, isUnverified, address }) =>
        !["no-op", "forget"].includes(action) && !isUnverified && address.resource.mode === "managed",
    );
    expect(trial.cloud.reads).toEqual(expect.arrayContaining(toChange.flatMap((change) => idBefore(change) ?? [])));
  });
  await fc.assert(property, search(25));
});
