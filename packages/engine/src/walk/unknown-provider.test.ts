import { parseInstanceAddress } from "@planwalk/addrs";
import { describe, expect, test } from "vitest";
import { appliedProject, block, errors, lookup, thing } from "../testing/cloud.ts";
import { actions } from "../testing/project.ts";

const cluster = block('resource "terraform_data" "cluster"', 'input = "ours"');
const provider = (endpoint) => block('provider "cloud"', `endpoint = ${endpoint}`);
const UNKNOWN = ["Provider configuration is not known"];

async function withoutCluster(rest = thing("queue")) {
  const p = await appliedProject(cluster + provider("terraform_data.cluster.output") + rest);
  p.state.removeInstance(parseInstanceAddress("terraform_data.cluster").value);
  return p;
}

describe("a provider whose configuration no round can make known", () => {
  test.each([{ mode: "destroy" }, { mode: "destroy", refresh: false }, { mode: "refresh-only" }])(
    "is asked nothing by a plan with %o",
    async (options) => {
      const p = await withoutCluster();
      const { diagnostics } = await p.plan(options);
      expect(errors(diagnostics)).toEqual(UNKNOWN);
      expect(diagnostics[0].detail).toContain("terraform_data.cluster.output");
      expect(p.cloud.callsOf("read")).toEqual([]);
    },
  );

  test("reads no data source", async () => {
    const p = await withoutCluster(lookup("zone"));
    expect(errors((await p.plan({ mode: "refresh-only" })).diagnostics)).toEqual(UNKNOWN);
    expect(p.cloud.log).toEqual([]);
  });

  test("deletes nothing even with deferral switched off", async () => {
    const p = await withoutCluster();
    expect(errors((await p.apply({ mode: "destroy", allowDeferral: false, refresh: false })).diagnostics)).toEqual(
      UNKNOWN,
    );
    expect(p.cloud.log).toEqual([]);
  });

  test("is no obstacle to forgetting its objects", async () => {
    const p = await withoutCluster();
    const removed = block("removed", "from = cloud_thing.queue", "lifecycle { destroy = false }");
    const { plan } = await p
      .use(cluster + provider("terraform_data.cluster.output") + removed)
      .apply({ mode: "destroy" });
    expect(actions(plan)).toEqual({ "cloud_thing.queue": "forget" });
    expect(p.stored()).toEqual({});
    expect(p.cloud.objects.size).toBe(1);
  });
});

test("a destroy works out timestamp() for a provider's configuration", async () => {
  const p = await appliedProject(block("locals", "at = timestamp()") + provider("local.at") + thing("queue"));
  expect(errors((await p.apply({ mode: "destroy" })).diagnostics)).toEqual([]);
  expect(p.cloud.log).toEqual(["delete queue at 2030-01-01T00:00:00Z"]);
});
