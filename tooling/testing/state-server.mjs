// A server for the http backend on loopback, with a state and a lock at every path.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { HOST } from "./free-port.mjs";

const PASSWORD = "open-sesame";

/** Set `refuses` to a function from a method to a status, to make requests fail. */
export async function startStateServer() {
  const states = new Map();
  const locks = new Map();

  function answer({ method, url, headers }, body) {
    const { pathname: path, searchParams } = new URL(url, `http://${HOST}`);
    const lock = locks.get(path);
    const holds = (id) => !lock || id === JSON.parse(lock).ID;
    const refusal = self.refuses(method);
    if (refusal) return [refusal];
    if (headers.authorization !== `Basic ${btoa(`user:${PASSWORD}`)}`) return [401];
    if (method === "GET") return [states.has(path) ? 200 : 404, states.get(path)];
    if (method === "LOCK" && !lock) locks.set(path, body);
    // Terraform's force-unlock sends no body.
    else if (method === "UNLOCK" && (!body || holds(JSON.parse(body).ID))) locks.delete(path);
    else if (method === "POST" && holds(searchParams.get("ID"))) states.set(path, body);
    else return [423, lock];
    return [200];
  }

  const server = createServer(async (request, response) => {
    const [status, content] = answer(request, await text(request));
    response.writeHead(status).end(content);
  });
  await once(server.listen(0, HOST), "listening");
  const origin = `http://${HOST}:${server.address().port}`;
  const self = {
    states,
    locks,
    password: PASSWORD,
    refuses: (_method) => 0,
    settingsFor(path) {
      const address = origin + path;
      const login = { username: "user", password: PASSWORD };
      return { address, lock_address: address, unlock_address: address, ...login, retry_wait_min: 0 };
    },
    async stop() {
      server.closeAllConnections();
      if (server.listening) await once(server.close(), "close");
    },
  };
  return self;
}
