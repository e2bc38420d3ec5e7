import { expect, test } from "vitest";
import { appliedProject, lifecycle, thing } from "../testing/cloud.ts";

test.each([
  [false, "planned"],
  [true, ""],
])("with create_before_destroy = %s, a replacement's delete gets the private data %j", async (isFirst, expected) => {
  const inZone = (zone) => thing("a", `zone = "${zone}"`, lifecycle(`create_before_destroy = ${isFirst}`));
  const p = await appliedProject(inZone("old"));
  p.cloud.on.plan = async (_, answer) => ({ ...(await answer()), private: new TextEncoder().encode("planned") });
  await p.use(inZone("new")).apply();
  const deletes = p.cloud.callsOf("apply").filter(({ planned }) => planned.kind === "null");
  expect(deletes.map((call) => new TextDecoder().decode(call.private))).toEqual([expected]);
});
