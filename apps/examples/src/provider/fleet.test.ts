import { memoryState, openWorkspace } from "@planwalk/workspace";
import { expect, test } from "vitest";
import { fleetProvider, memoryFleet } from "./fleet.ts";

const main = `
  variable "name" { default = "web" }
  resource "fleet_server" "one" { name = var.name }
`;

test("drift is undone in place, and a new name makes a new server", async () => {
  const fleet = memoryFleet(async () => {});
  const providers = { fleet: fleetProvider(fleet) };
  const workspace = await openWorkspace({ files: { "main.tf": main }, state: memoryState(), providers });
  const { state } = await workspace.converge();
  expect(state?.instance("fleet_server.one")?.values).toEqual({ id: "server-1", name: "web", cores: 2 });

  fleet.resize("server-1", 8);
  expect((await workspace.plan()).change("fleet_server.one")).toMatchObject({
    action: "update",
    before: { cores: 8 },
    after: { cores: 2 },
  });

  await workspace.converge({ variables: { name: "api" } });
  expect([fleet.coresOf("server-1"), fleet.coresOf("server-2")]).toEqual([undefined, 2]);
});
