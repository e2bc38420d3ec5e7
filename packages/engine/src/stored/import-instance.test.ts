import { parseInstanceAddress } from "@planwalk/addrs";
import { mapParts, stringValue } from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { importInstance } from "../index.ts";
import { appliedProject, errors, thing } from "../testing/cloud.ts";

/** Imports `cloud_thing.group`, for which the provider gives the objects a, b and c. */
async function importThree(applied, existing) {
  const p = await appliedProject(applied);
  p.use(applied + thing("group"));
  for (const id of existing) p.cloud.objects.set(id, { name: id });
  p.cloud.on.import = async (_, answer) => {
    const [first] = (await answer()).objects;
    const withId = (id) => mapParts(first.value, (part, key) => (key === "id" ? stringValue(id) : part));
    return { objects: ["a", "b", "c"].map((id) => ({ ...first, value: withId(id) })), diagnostics: [] };
  };
  const address = parseInstanceAddress("cloud_thing.group").value;
  const { state, diagnostics } = await importInstance({ ...p.options(), state: p.state, address, id: "a" });
  const names = [...state.instances()].map(({ address, current }) => `${address.text} ${current.attributes.name}`);
  return [errors(diagnostics), names.sort()];
}

test("each object of an import is refreshed and gets an address", async () => {
  expect(await importThree("", "abc")).toEqual([
    [],
    ["cloud_thing.group a", "cloud_thing.group-1 b", "cloud_thing.group-2 c"],
  ]);
});

test("none is imported if one is missing, or its address is taken", async () => {
  expect(await importThree("", "ab")).toEqual([["Nothing to import"], []]);
  expect(await importThree(thing("group-2"), "abc")).toEqual([["Already managed"], ["cloud_thing.group-2 group-2"]]);
});
