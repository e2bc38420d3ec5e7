import { once } from "node:events";
import { createServer } from "node:net";

export const HOST = "127.0.0.1";

export async function freePort() {
  const probe = createServer().listen(0, HOST);
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
