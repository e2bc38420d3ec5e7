import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

// The SDK warns once in a process, and only on Node 20, so a new process is told that it is that.
const PROGRAM = `
  Object.defineProperty(process, "version", { value: "v20.19.0" });
  const { openBackend } = await import("@planwalk/backends");
  const { fromPlain } = await import("@planwalk/values");
  const [call, plain] = process.argv.slice(1);
  const settings = new Map(Object.entries(JSON.parse(plain)).map(([name, value]) => [name, { value: fromPlain(value) }]));
  await openBackend({ type: "s3", settings, dir: ".", env: { HOME: "/nowhere" } }).value.store("default")[call]("text");
  console.log(Object.keys(process.env).filter((name) => name.startsWith("AWS_SDK")));`;

test.each([
  ["write", {}],
  ["tryLock", { dynamodb_table: "locks" }],
])("%s prints no notice of the SDK's, and leaves the environment as it was", async (call, more) => {
  const server = createServer((request, response) => request.resume().on("end", () => response.end()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const account = { region: "us-east-1", access_key: "dummy", secret_key: "dummy", skip_metadata_api_check: true };
  const settings = {
    ...account,
    bucket: "b",
    key: "k",
    use_path_style: true,
    endpoints: { s3: url, dynamodb: url },
    ...more,
  };
  const args = ["--input-type=module", "-e", PROGRAM, call, JSON.stringify(settings)];
  const printed = await promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname, env: {} });
  expect(printed).toEqual({ stdout: "[]\n", stderr: "" });
});
