import { expect } from "vitest";
import { startPostgres } from "./postgres.mjs";
import { testWith } from "./tools.mjs";

testWith(["postgres"], "the server listens only on loopback, until it is stopped", async () => {
  const server = await startPostgres();
  try {
    expect(server.sql("show listen_addresses")).toBe("127.0.0.1");
  } finally {
    await server.stop();
  }
  expect(() => server.sql("select 1")).toThrow(/refused/);
});
