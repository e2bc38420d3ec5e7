import { parseInstanceAddress } from "@planwalk/addrs";
import { parseExpression } from "@planwalk/hcl";
import { toPlain } from "@planwalk/values";
import { describe, expect, test } from "vitest";
import { importInstance, openConsole } from "../index.ts";
import { appliedProject, block, errors, failure, thing } from "../testing/cloud.ts";

const address = (text) => parseInstanceAddress(text).value;
const files =
  thing("cluster", "count = 2") +
  block('provider "cloud"', 'alias = "inside"', "endpoint = cloud_thing.cluster[1].id") +
  thing("queue", "provider = cloud.inside") +
  block('output "cluster"', "value = cloud_thing.cluster[1].id");

/** The second cluster has an attribute that its provider has since dropped, so only an upgrade makes it readable. */
async function outdated() {
  const p = await appliedProject(files);
  const { current, provider } = p.state.instance(address("cloud_thing.cluster[1]"));
  const attributes = { ...current.attributes, dropped: 1 };
  p.state.setObject(address("cloud_thing.cluster[1]"), provider, { ...current, attributes });
  return { p, id: attributes.id };
}

describe("a stored object of an older schema is upgraded", () => {
  test("for a targeted destroy that only reads it", async () => {
    const { p, id } = await outdated();
    expect(errors((await p.apply({ mode: "destroy", targets: ["cloud_thing.queue"] })).diagnostics)).toEqual([]);
    expect(p.cloud.log).toEqual([`delete queue at ${id}`]);
  });

  test("for a plan that targets its sibling", async () => {
    const { p, id } = await outdated();
    await p.apply({ targets: ["cloud_thing.cluster[0]", "cloud_thing.queue"], replace: ["cloud_thing.queue"] });
    expect(p.cloud.log).toEqual([`delete queue at ${id}`, `create queue at ${id}`]);
  });

  test("for an import, which keeps the outputs that use it", async () => {
    const { p, id } = await outdated();
    p.use(files + thing("other")).cloud.objects.set("other-9", { name: "other" });
    const request = { address: address("cloud_thing.other"), id: "other-9" };
    const { state } = await importInstance({ ...p.options(), state: p.state, ...request });
    expect(state.instance(request.address)).toBeDefined();
    expect(toPlain(state.outputs.get("cluster").value)).toBe(id);
  });

  test("for the console", async () => {
    const { p, id } = await outdated();
    const console = (await openConsole({ ...p.options(), state: p.state })).value;
    const { expression } = parseExpression({ name: "console", text: "cloud_thing.cluster[1].id" });
    expect(toPlain((await console.evaluate(expression)).value)).toBe(id);
    await console.close();
  });

  test("or else is an error", async () => {
    const { p } = await outdated();
    p.cloud.on.upgradeState = async (_request, answer) => ({ ...(await answer()), ...failure("Too old") });
    const { diagnostics } = await p.apply({ mode: "destroy", targets: ["cloud_thing.queue"] });
    expect(errors(diagnostics)).toEqual(["Too old"]);
    expect(p.cloud.log).toEqual([]);
  });
});

test("a refresh keeps an output that has come to read an instance which does not exist yet", async () => {
  const p = await appliedProject(block('output "url"', 'value = "old"'));
  await p.use(thing("new") + block('output "url"', "value = cloud_thing.new.id")).apply({ mode: "refresh-only" });
  expect(toPlain(p.state.outputs.get("url").value)).toBe("old");
});
