import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defaultProvider } from "@planwalk/addrs";
import { fromPlain, toPlain } from "@planwalk/values";
import { buildSync } from "esbuild";
import { describe, expect, onTestFinished, test } from "vitest";
import { attachedProvider, pluginProvider } from "./index.ts";
import { isRunning, scratchFolder, unwrap } from "./testing/support.ts";

const source = defaultProvider("fake");
const type = "fake_thing";
const thing = fromPlain({ name: "a" });
const change = { type, prior: thing, proposed: thing, planned: thing, config: thing };

function bundle(contents: string): string {
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  const options = { stdin, bundle: true, write: false, external: ["ssh2"], conditions: ["planwalk-source"] };
  return buildSync({ ...options, platform: "node", ignoreAnnotations: true }).outputFiles?.[0]?.text ?? "";
}

const fakePlugin = `#!${process.execPath}\n${bundle('import "./testing/fake-plugin.ts"')}`;

function setUp(settings: Record<string, string> = {}, script = fakePlugin) {
  const cwd = scratchFolder();
  const executable = join(cwd, "provider.cjs");
  writeFileSync(executable, script, { mode: 0o755 });
  const env = { ...settings, CALLS: join(cwd, "calls"), TMPDIR: cwd };
  const options = { source, executable, cwd, env, cacheDir: join(cwd, "cache") };
  const log = () => (existsSync(env.CALLS) ? readFileSync(env.CALLS, "utf8").trim().split("\n") : []);
  return {
    ...options,
    options,
    open() {
      const factory = pluginProvider(options);
      onTestFinished(() => factory.close());
      return factory;
    },
    pids: () => [...new Set(log().map((line) => Number.parseInt(line, 10)))],
    schemaRequests: () => log().filter((line) => /Get(Provider)?Schema$/.test(line)).length,
    socketFolders: () => readdirSync(cwd).filter((name) => name.startsWith("planwalk-")),
  };
}

const started = async (settings: Record<string, string>) => unwrap(await setUp(settings).open().start());

describe.each(["5", "6"])("over protocol %s", (PROTOCOL) => {
  test("a provider defers when it is told that it may, and only then", async () => {
    const provider = await started({ PROTOCOL });
    const reasons = async (deferralAllowed: boolean) => {
      const request = { ...change, id: "a", deferralAllowed };
      const calls = [provider.read, provider.plan, provider.import, provider.readData, provider.openEphemeral];
      const replies = await Promise.all(calls.map((call) => call(request)));
      expect(replies.flatMap((reply) => reply.diagnostics)).toEqual([]);
      return replies.map((reply) => reply.deferred);
    };
    expect(await reasons(true)).toEqual([
      "provider_config_unknown",
      "resource_config_unknown",
      "absent_prereq",
      "absent_prereq",
      "provider_config_unknown",
    ]);
    expect(await reasons(false)).toEqual(Array(5).fill(undefined));
  });

  test("a lease carries its time and its private data", async () => {
    const provider = await started({ PROTOCOL });
    const opened = await provider.openEphemeral({ type, config: thing, deferralAllowed: false });
    expect(opened.renewAt).toEqual(new Date(4e12 + 5));
    const renewed = await provider.renewEphemeral({ type, private: opened.private });
    expect(renewed).toEqual({ private: Uint8Array.of(2), diagnostics: [] });
  });
});

describe("replies", () => {
  test("a value may come as JSON, and may be far larger than a window of HTTP/2", async () => {
    const provider = await started({});
    expect(toPlain((await provider.readData({ ...change, deferralAllowed: false })).value)).toEqual({ name: "json" });
    const name = "x".repeat(12 << 20);
    const { value } = await provider.read({ type, prior: fromPlain({ name }), deferralAllowed: false });
    expect(JSON.stringify(toPlain(value)) === JSON.stringify({ name })).toBe(true);
  });

  test.each([
    ["wrong-type", /hashicorp\/fake sent a value that does not fit its own schema.*name/],
    ["garbled", /hashicorp\/fake sent a garbled reply/],
    ["bad-type", /schema of .*fake is invalid: "text" is not a type/],
  ])("the fault %s is blamed on the provider", async (FAULT, detail) => {
    const { diagnostics } = await (await started({ FAULT })).apply(change);
    expect(diagnostics).toMatchObject([{ severity: "error", detail: expect.stringMatching(detail) }]);
  });

  test("a bad identity does not lose the object beside it", async () => {
    const { value, diagnostics } = await (await started({ FAULT: "stray-identity" })).apply(change);
    expect(value && toPlain(value)).toEqual({ name: "a" });
    expect(diagnostics[0]?.detail).toContain("an identity");
  });

  test("a call that the provider lacks is named", async () => {
    const { diagnostics } = await (await started({})).closeEphemeral({ type });
    expect(diagnostics[0]?.detail).toContain("lacks the call CloseEphemeralResource");
  });
});

describe("the process", () => {
  test("that gave the schema serves the first start, and each later start has its own", async () => {
    const { open, pids, schemaRequests, socketFolders } = setUp();
    const factory = open();
    await Promise.all([factory.schema(), factory.schema()]);
    for (const count of [1, 2]) {
      const provider = unwrap(await factory.start());
      await provider.apply(change);
      await provider.close();
      expect(pids()).toHaveLength(count);
      expect((await provider.apply(change)).diagnostics[0]?.summary).toBe("The provider is closed");
    }
    expect([schemaRequests(), pids().filter(isRunning), socketFolders()]).toEqual([1, [], []]);
  });

  test.each(["none", "stubborn"])("ends with its factory, even while starting (fault: %s)", async (FAULT) => {
    const { open, pids, socketFolders } = setUp({ FAULT });
    const factory = open();
    await Promise.all([factory.start(), factory.start(), factory.close()]);
    expect(pids()).toHaveLength(2);
    expect([pids().filter(isRunning), socketFolders()]).toEqual([[], []]);
  });

  test.each([
    ["exits without closing it", "", 0],
    ["is killed", 'process.kill(process.pid, "SIGKILL")', null],
  ])("ends when the program %s", async (_, ending, status) => {
    const { options, cwd, pids, socketFolders } = setUp();
    const program = `import { pluginProvider } from "./index.ts";
      pluginProvider(${JSON.stringify(options)}).schema().then(() => { ${ending} });`;
    writeFileSync(join(cwd, "program.cjs"), bundle(program));
    const [exit] = await once(spawn(process.execPath, ["program.cjs"], { cwd, stdio: "inherit" }), "exit");
    expect([exit, pids().length]).toEqual([status, 1]);
    await expect.poll(() => [pids().filter(isRunning), socketFolders()], { timeout: 30_000 }).toEqual([[], []]);
  });

  test("ends with its factory, although it never gives its schema", async () => {
    const { open, pids } = setUp({ FAULT: "mute" });
    const factory = open();
    const schema = factory.schema();
    await expect.poll(pids, { timeout: 30_000 }).toHaveLength(1);
    await factory.close();
    expect([(await schema).ok, pids().filter(isRunning)]).toEqual([false, []]);
  });

  test("that knows only of the temporary folder listens where no other user can enter", async () => {
    const { open, cwd, socketFolders } = setUp({ FAULT: "old" });
    expect((await unwrap(await open().start()).apply(change)).diagnostics).toEqual([]);
    const folder = join(cwd, socketFolders().join());
    expect([statSync(folder).mode & 0o777, readdirSync(folder)]).toEqual([0o700, [expect.stringMatching(/^plugin/)]]);
  });

  test("that listens elsewhere, and will not use TLS, is told nothing", async () => {
    const { open, pids } = setUp({ FAULT: "public" });
    const refusal = { ok: false, diagnostics: [{ detail: expect.stringContaining("other users could reach it") }] };
    expect([await open().start(), pids()]).toMatchObject([refusal, []]);
  });

  test("keeps the temporary files that it has made", async () => {
    const { open, cwd, socketFolders } = setUp({ FAULT: "litters" });
    await unwrap(await open().start()).close();
    expect(readdirSync(join(cwd, socketFolders().join()))).toEqual(["archive.zip"]);
  });

  test("that crashes is quoted, without its log, to each later call too", async () => {
    const provider = await started({ FAULT: "panic" });
    const { value, diagnostics } = await provider.apply(change);
    expect(value).toBeUndefined();
    expect(diagnostics[0]?.detail).toMatch(/fake exited with status 2 .*\n\n {2}panic: out of cheese\n/);
    expect(diagnostics[0]?.detail).not.toContain("hunter2");
    expect((await provider.stop()).diagnostics).toEqual(diagnostics);
  });

  test.each([
    ["#!/bin/sh\necho no libc >&2; exit 3", /exited with status 3.*\n\n {2}no libc/],
    ["#!/bin/sh\necho Hello; exec /bin/sleep 600", /is not a provider: it printed "Hello"/],
    ["#!/bin/sh\necho '1|4|unix|/x|netrpc'; exec /bin/sleep 600", /speaks plugin protocol 4/],
    ['#!/bin/sh\necho "1|5|unix|$PLUGIN_UNIX_SOCKET_DIR/x|grpc"; exec /bin/sleep 600', /accepts no connection/],
    ["#!/no/such/interpreter", /No such file/i],
  ])("that does not start gives a clear error (%j)", async (script, detail) => {
    const { open, socketFolders } = setUp({}, script);
    expect(await open().start()).toMatchObject({ ok: false, diagnostics: [{ detail: expect.stringMatching(detail) }] });
    expect(socketFolders()).toEqual([]);
  });
});

describe("the schema cache", () => {
  test("spares the next run the request, and even the process", async () => {
    const { open, pids, schemaRequests } = setUp();
    const first = unwrap(await open().schema());
    const factory = open();
    expect(unwrap(await factory.schema()).managed.get(type)).toEqual(first.managed.get(type));
    expect(pids()).toHaveLength(1);
    expect((await unwrap(await factory.start()).apply(change)).diagnostics).toEqual([]);
    expect(schemaRequests()).toBe(1);
  });

  test("does not spare a provider that has not said it can do without", async () => {
    const { open, schemaRequests } = setUp({ FAULT: "must-be-asked" });
    for (const run of [1, 2]) {
      await open().start();
      expect(schemaRequests()).toBe(run);
    }
  });

  test("is not used in another environment, where the schema may differ", async () => {
    const { options, schemaRequests } = setUp();
    const requestsAfter = async (more: Record<string, string>) => {
      const factory = pluginProvider({ ...options, env: { ...options.env, ...more } });
      await factory.schema();
      await factory.close();
      return schemaRequests();
    };
    expect(await requestsAfter({ BETA: "off" })).toBe(1);
    expect(await requestsAfter({ BETA: "off", OLDPWD: "/", TMUX_PANE: "%3", TF_VAR_size: "2" })).toBe(1);
    expect(await requestsAfter({ BETA: "on" })).toBe(2);
  });

  test("is mended when stale, damaged or cut short", async () => {
    const { open, executable, cacheDir, schemaRequests } = setUp();
    await Promise.all([open().schema(), open().schema()]);
    expect(readdirSync(cacheDir)).toHaveLength(1);
    const file = join(cacheDir, readdirSync(cacheDir).join());
    for (const spoil of [
      () => appendFileSync(executable, "\n"),
      () => writeFileSync(file, readFileSync(file, "latin1").replace("name", "nome"), "latin1"),
      () => writeFileSync(file, ""),
    ]) {
      const before = schemaRequests();
      spoil();
      expect(
        unwrap(await open().schema())
          .managed.get(type)
          ?.block.attributes.has("name"),
      ).toBe(true);
      await open().schema();
      expect(schemaRequests()).toBe(before + 1);
    }
  });

  test("that cannot be written is no error", async () => {
    const { open, cacheDir } = setUp();
    writeFileSync(cacheDir, "a file in the way");
    expect(await open().schema()).toMatchObject({ ok: true, diagnostics: [] });
  });

  test("never keeps a failure", async () => {
    const { open, cacheDir, pids } = setUp({ FAULT: "no-schema" });
    expect(await open().schema()).toMatchObject({ ok: false, diagnostics: [{ summary: "No schema today" }] });
    expect([existsSync(cacheDir), pids().filter(isRunning)]).toEqual([false, []]);
  });
});

test("a provider that is running already is used, and left running", async () => {
  const { executable, env, cwd } = setUp({ PROTOCOL: "6" });
  const child = spawn(executable, { env: { ...env, PLUGIN_UNIX_SOCKET_DIR: cwd } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const path = String(await once(child.stdout, "data")).split("|")[3] ?? "";
  for (let runs = 0; runs < 2; runs++) {
    const factory = attachedProvider({ source, protocol: 6, address: { path } });
    const reply = await unwrap(await factory.start()).read({ ...change, deferralAllowed: true });
    expect(reply.deferred).toBe("provider_config_unknown");
    await factory.close();
  }
});

test("a provider can read our standard input", () => {
  const { options, cwd } = setUp({}, '#!/bin/sh\nread -r code; echo "$code" > heard');
  const program = `import { pluginProvider } from "./index.ts"; pluginProvider(${JSON.stringify(options)}).schema();`;
  writeFileSync(join(cwd, "program.cjs"), bundle(program));
  spawnSync(process.execPath, ["program.cjs"], { cwd, input: "123456\n" });
  expect(readFileSync(join(cwd, "heard"), "utf8")).toBe("123456\n");
});
