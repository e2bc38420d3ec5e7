import { afterEach, expect, test, vi } from "vitest";
import { runPlain } from "../testing/run.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test.each(["LOG_STREAM", "LOG_TOKENS"])("%s neither prints a document nor is lost", (name) => {
  vi.stubEnv(name, "deploy");
  const printers = [vi.spyOn(console, "log"), vi.spyOn(console, "dir")];
  expect(runPlain('yamldecode("password: hunter2")')).toEqual({ password: "hunter2" });
  for (const printer of printers) expect(printer).not.toHaveBeenCalled();
  expect(process.env[name]).toBe("deploy");
});
