import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import ssh from "ssh2";
import { onTestFinished } from "vitest";
import { sshdPath } from "../../../../tooling/testing/tools.mjs";
import { scratchFolder } from "./support.ts";

export const newKey = (bits: 256 | 384 = 256) => ssh.utils.generateKeyPairSync("ecdsa", { bits });

/**
 * A real sshd behind a loopback port, which lets the current user in with `key`. Each connection gets a process of
 * its own, as under inetd, so there is no race for the port and a test can turn the first connections away.
 */
export async function startSshd({ refuseFirst = 0, authorized = [] as string[], settings = [] as string[] } = {}) {
  const folder = scratchFolder();
  const [key, firstHostKey, hostKey] = [newKey(), newKey(), newKey(384)];
  const save = (name: string, text: string) => {
    writeFileSync(join(folder, name), text, { mode: 0o600 });
    return join(folder, name);
  };
  const config = [
    ...settings,
    `HostKey ${save("first", firstHostKey.private)}`,
    `HostKey ${save("second", hostKey.private)}`,
    `AuthorizedKeysFile ${save("authorized", [key.public, ...authorized].join("\n"))}`,
    "StrictModes no",
    "PasswordAuthentication no",
    "KbdInteractiveAuthentication no",
    "Subsystem sftp internal-sftp",
  ];
  const args = ["-i", "-e", "-f", save("config", config.join("\n"))];
  // As root, sshd insists on this empty folder, which only its service would have made.
  if (process.getuid?.() === 0) mkdirSync("/run/sshd", { recursive: true });

  let connections = 0;
  const server = createServer({ pauseOnConnect: true, noDelay: true }, (socket) => {
    if (++connections > refuseFirst) {
      const sshd = spawn(sshdPath() ?? "", args, { stdio: [socket, socket, "ignore"] });
      onTestFinished(() => void sshd.kill());
    }
    socket.destroy();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const { port } = server.address() as AddressInfo;
  const login = {
    host: "127.0.0.1",
    port,
    user: userInfo().username,
    timeout: "30s",
    script_path: join(folder, "it's $a %RAND%.sh"),
  };
  return {
    folder,
    key,
    hostKey,
    login,
    connection: { ...login, private_key: key.private },
    connections: () => connections,
  };
}

/** An SSH server that only checks a password, since sshd would need a real account for that. */
export async function startPasswordServer(password: string, method: "password" | "keyboard-interactive") {
  let logins = 0;
  const server = new ssh.Server({ hostKeys: [newKey().private] }, (client) => {
    client.on("error", () => {}).on("ready", () => logins++);
    client.on("authentication", (attempt) => {
      const judge = (given: string | undefined) => (given === password ? attempt.accept() : attempt.reject([method]));
      if (attempt.method !== method) attempt.reject([method]);
      else if (attempt.method === "password") judge(attempt.password);
      else attempt.prompt("Password:", (answers) => judge(answers[0]));
    });
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return { host: "127.0.0.1", port: (server.address() as AddressInfo).port, logins: () => logins };
}
