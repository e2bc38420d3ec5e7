// A throwaway PostgreSQL server on loopback.
import { execFile, execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chown, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort, HOST } from "./free-port.mjs";
import { postgresDir } from "./locations.mjs";

const USER = "postgres";

/** PostgreSQL refuses to run as root. */
function serverAccount() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

function ready(server) {
  return new Promise((resolve, reject) => {
    let log = "";
    server.stderr.setEncoding("utf8").on("data", (text) => {
      log += text;
      if (log.includes("ready to accept connections")) resolve();
    });
    server.on("error", reject).on("exit", () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });
}

/** Every login needs a password. `sql` gives one line for each row, with `|` between columns. */
export async function startPostgres() {
  const program = (name) => join(postgresDir(), name);
  const account = serverAccount();
  const dir = await mkdtemp(join(tmpdir(), "postgres-"));
  const password = randomBytes(12).toString("hex");
  await writeFile(join(dir, "password"), password);
  if (account) for (const path of [dir, join(dir, "password")]) await chown(path, account.uid, account.gid);

  const options = { ...account, cwd: dir, env: { LC_ALL: "C" } };
  const initArgs = ["-D", "data", "-U", USER, "-A", "scram-sha-256", "--pwfile=password", "-E", "UTF8", "--no-sync"];
  await promisify(execFile)(program("initdb"), initArgs, options);
  const port = await freePort();
  const args = ["-D", "data", "-h", HOST, "-p", String(port), "-k", "", "-F"];
  const server = spawn(program("postgres"), args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  await ready(server);

  const urlOf = (login) => `postgres://${login.user}:${login.password}@${HOST}:${port}/postgres?sslmode=disable`;
  const admin = { user: USER, password };
  return {
    host: HOST,
    port,
    ...admin,
    url: urlOf(admin),
    sql(text, login = admin) {
      const flags = ["-XAtq", "-v", "ON_ERROR_STOP=1", "-c", text, urlOf(login)];
      return execFileSync(program("psql"), flags, { encoding: "utf8", stdio: "pipe" }).trim();
    },
    async stop() {
      if (server.kill("SIGINT")) await once(server, "exit");
      await rm(dir, { recursive: true, force: true });
    },
  };
}
