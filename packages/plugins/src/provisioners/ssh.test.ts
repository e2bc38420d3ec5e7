import { execFileSync, spawn } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unknownValue } from "@planwalk/values";
import { describe, expect, onTestFinished, test } from "vitest";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { builtinProvisioners } from "../index.ts";
import { provision } from "../testing/provision.ts";
import { newKey, startPasswordServer, startSshd } from "../testing/sshd.ts";
import { objectOf, scratchFolder } from "../testing/support.ts";
import { withoutPkcs8 } from "./ssh/private-key.ts";

const hello = { inline: ["echo hello"] };
const greeted = { problems: "", lines: expect.arrayContaining(["hello"]) };
const tryHello = (connection: object, env?: Record<string, string>) =>
  provision("remote-exec", hello, { connection, env });

describe("remote-exec", () => {
  testWith(["sshd"], "runs inline commands as one private script, which it then removes", async () => {
    const { connection, folder } = await startSshd();
    const inline = ["A=é", 'echo "$A" >&2', 'ls -l "$0" | cut -c1-10', "printf end"];
    const { lines, problems } = await provision("remote-exec", { inline }, { connection });
    expect([problems, ...lines.slice(-3)]).toEqual(["", "é", "-rwx------", "end"]);
    expect(readdirSync(folder).filter((name) => name.endsWith(".sh"))).toEqual([]);
  });

  testWith(["sshd"], "runs scripts in order, each by its own interpreter, until one fails", async () => {
    const { connection, folder: cwd } = await startSshd();
    writeFileSync(join(cwd, "a"), `#!${process.execPath}\nconsole.log("one")`);
    writeFileSync(join(cwd, "b"), "echo two; exit 4");
    const { lines, problems } = await provision("remote-exec", { scripts: ["a", "b", "a"] }, { connection, cwd });
    expect([...lines.slice(-2), problems]).toEqual(["one", "two", "Script 2 exited with status 4."]);
  });

  testWith(["sshd"], "ends when cancelled", async () => {
    const { connection } = await startSshd();
    const config = { inline: ["echo begun", "sleep 600"] };
    expect((await provision("remote-exec", config, { connection, cancelAt: "begun" })).problems).toContain("cancelled");
  });

  test("takes exactly one source of commands, as far as that is known", () => {
    const provisioner = builtinProvisioners({ cwd: ".", env: {} })("remote-exec");
    const errors = (config: object) => provisioner?.validate(objectOf(provisioner.schema, config)).length;
    expect([{}, { ...hello, script: "a" }, hello, { ...hello, script: unknownValue() }].map(errors)).toEqual([
      1, 1, 0, 0,
    ]);
  });
});

describe("file", () => {
  testWith(["sshd"], "copies content, a file, a folder and a folder's contents", async () => {
    const { connection } = await startSshd();
    const [cwd, remote] = [scratchFolder(), scratchFolder()];
    const bytes = Buffer.alloc(300_000, "\xff\0\r\n", "latin1");
    mkdirSync(join(cwd, "site/deep"), { recursive: true });
    writeFileSync(join(cwd, "site/deep/data"), bytes);
    const copy = async (config: object, to: string) =>
      (await provision("file", { ...config, destination: join(remote, to) }, { connection, cwd })).problems;

    expect(await copy({ content: "text" }, "a b;$(c)")).toBe("");
    expect(readFileSync(join(remote, "a b;$(c)"), "utf8")).toBe("text");
    for (const [source, to, result] of [
      ["site/deep/data", "one", "one"],
      ["site", ".", "site/deep/data"],
      ["site", "new", "new/deep/data"],
      ["site/", ".", "deep/data"],
    ] as const) {
      expect(await copy({ source }, to)).toBe("");
      expect(readFileSync(join(remote, result)).equals(bytes)).toBe(true);
    }
    expect(await copy({ content: "" }, "site")).toContain("it is a folder");
    expect(await copy({ content: "" }, "no/such")).toContain("No such file");
    expect(await copy({ source: "absent" }, "x")).toContain("The source cannot be read");
  });
});

describe("a connection", () => {
  testWith(["sshd"], "is tried again until the host is up", async () => {
    const { connection, connections } = await startSshd({ refuseFirst: 2 });
    expect(await tryHello(connection)).toMatchObject(greeted);
    expect(connections()).toBe(3);
  });

  testWith(["sshd"], "gives the last cause when the timeout runs out", async () => {
    const { login } = await startSshd();
    const { problems } = await tryHello({ ...login, private_key: newKey().private, timeout: "1ms" });
    expect(problems).toMatch(/timeout ran out.*authentication/);
  });

  testWith(["sshd"], "checks the host's key of the right type, and does not retry a wrong one", async () => {
    const { connection, hostKey, connections } = await startSshd();
    expect(await tryHello({ ...connection, host_key: `${hostKey.public}\n` })).toMatchObject(greeted);
    expect((await tryHello({ ...connection, host_key: newKey().public })).problems).toContain(
      'not the one in "host_key"',
    );
    expect(connections()).toBe(2);
  });

  testWith(["sshd"], "takes a key of each type in PKCS #8", async () => {
    const pairs = [
      generateKeyPairSync("ed25519"),
      generateKeyPairSync("ec", { namedCurve: "P-256" }),
      generateKeyPairSync("rsa", { modulusLength: 2048 }),
    ];
    const keys = pairs.map(({ privateKey }) => privateKey.export({ format: "pem", type: "pkcs8" }).toString());
    const file = join(scratchFolder(), "key");
    const authorized: string[] = [];
    for (const key of keys) {
      writeFileSync(file, (await withoutPkcs8(key)) ?? "", { mode: 0o600 });
      authorized.push(execFileSync("ssh-keygen", ["-y", "-f", file]).toString());
    }
    const { login } = await startSshd({ authorized });
    for (const key of keys) expect(await tryHello({ ...login, private_key: key })).toMatchObject(greeted);
  });

  testWith(["sshd"], "goes through a bastion with keys of its own", async () => {
    const [target, bastion] = [await startSshd(), await startSshd()];
    const connection = {
      ...target.connection,
      bastion_host: "127.0.0.1",
      bastion_port: bastion.login.port,
      bastion_private_key: bastion.key.private,
      bastion_host_key: bastion.hostKey.public,
    };
    expect(await tryHello(connection)).toMatchObject(greeted);
    expect([bastion.connections(), target.connections()]).toEqual([1, 1]);
  });

  for (const forwarding of ["yes", "no"]) {
    testWith(["sshd"], `uses the agent, and forwards it if the host allows (${forwarding})`, async () => {
      const { login, key, folder } = await startSshd({ settings: [`AllowAgentForwarding ${forwarding}`] });
      const env = { SSH_AUTH_SOCK: join(folder, "agent") };
      const agent = spawn("ssh-agent", ["-D", "-a", env.SSH_AUTH_SOCK], { stdio: ["ignore", "pipe", "ignore"] });
      onTestFinished(() => void agent.kill());
      await once(agent.stdout, "data");
      execFileSync("ssh-add", ["-q", "-"], { input: key.private, env: { ...env, PATH: process.env.PATH } });

      const inline = ["if ssh-add -l >/dev/null 2>&1; then echo yes; else echo no; fi"];
      const { lines, problems } = await provision("remote-exec", { inline }, { connection: login, env });
      expect([problems, lines.at(-1)]).toEqual(["", forwarding]);
      expect((await tryHello({ ...login, agent: false, timeout: "1ms" }, env)).problems).toContain("timeout ran out");
    });
  }

  test.each(["password", "keyboard-interactive"] as const)("logs in by %s", async (method) => {
    const { host, port, logins } = await startPasswordServer("right", method);
    await tryHello({ host, port, password: "wrong", timeout: "1ms" });
    expect(logins()).toBe(0);
    expect((await tryHello({ host, port, password: "right" })).problems).toContain("offers no SFTP");
    expect(logins()).toBe(1);
  });

  test.each([
    [{ type: "winrm" }, "no WinRM"],
    [{ type: "telnet" }, '"type" is'],
    [{ certificate: "x" }, 'does not support the argument "certificate"'],
    [{ port: 1.5 }, '"port" is a whole number'],
    [{ agent: true }, "SSH_AUTH_SOCK"],
    [{ private_key: "hunter2" }, '"private_key" must hold'],
    [{ host_key: "x", timeout: "300" }, /"timeout" is not a duration.*\n"host_key" must hold/],
  ])("is refused at once for %j", async (settings, problem) => {
    const { host, port } = await startPasswordServer("right", "password");
    expect((await tryHello({ host, port, ...settings })).problems).toMatch(problem);
  });

  test("is required", async () => {
    expect((await provision("remote-exec", hello)).problems).toContain("needs a connection block");
  });
});
