import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { fleetProvider, memoryFleet } from "../provider/fleet.ts";
import { deploymentService } from "./service.ts";

test("an apply is streamed and cancelled, and the next one does only what is left", async () => {
  let isStuck = true;
  const fleet = memoryFleet(async (name, signal) => {
    if (name !== "db" || !isStuck) return;
    if (!signal.aborted) await once(signal, "abort");
    signal.throwIfAborted();
  });
  const server = deploymentService(fleetProvider(fleet)).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const call = (method: string, path: string) =>
    new Promise<IncomingMessage>((resolve) => request({ host: "127.0.0.1", port, method, path }, resolve).end());
  async function* deploy() {
    const input = await call("POST", "/shop?server=web&server=db");
    for await (const line of createInterface({ input })) yield JSON.parse(line);
  }

  const first = [];
  for await (const event of deploy()) {
    first.push(event);
    if (event.type !== "step-end" || event.step !== "apply" || event.failed) continue;
    expect((await call("DELETE", "/shop")).statusCode).toBe(202);
  }
  expect(first.at(-1)).toMatchObject({ status: "cancelled", stored: ['fleet_server.all["web"]'] });

  isStuck = false;
  const second = [];
  for await (const event of deploy()) second.push(event);
  expect(second.filter(({ type, step }) => type === "step-start" && step === "apply")).toEqual([
    { type: "step-start", step: "apply", action: "create", address: 'fleet_server.all["db"]' },
  ]);
  expect(second.at(-1)).toMatchObject({ status: "complete", outputs: { ids: { web: "server-1", db: "server-2" } } });
});
