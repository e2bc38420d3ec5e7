// A provider executable that misbehaves as its environment says. It appends each call that it gets to $CALLS.
import { appendFileSync, writeFileSync } from "node:fs";
import { createServer, type ServerHttp2Stream } from "node:http2";
import { frame } from "../wire/grpc.ts";
import * as methods from "../wire/methods.ts";
import { wireAttribute5, wireAttribute6, wireBlock, wireSchema } from "../wire/schemas.ts";

const { PROTOCOL, FAULT, CALLS = "", PLUGIN_UNIX_SOCKET_DIR, TMPDIR } = process.env;
const protocol = PROTOCOL === "6" ? 6 : 5;
const routes = new Map<string, (request: Uint8Array) => Uint8Array>();

function on<Request, Response>(method: methods.Method<Request, Response>, answer: (request: Request) => Response) {
  routes.set(method.paths[protocol], (request) => method.response.encode(answer(method.request.decode(request))));
}

const attribute = { name: "name", type: FAULT === "bad-type" ? '"text"' : '"string"', optional: true };
const block = wireBlock.encode({ attributes: [(protocol === 5 ? wireAttribute5 : wireAttribute6).encode(attribute)] });
const things = [{ key: "fake_thing", value: wireSchema.encode({ block }) }];
const deferral = (abilities: { deferral?: boolean } | undefined, reason: number) =>
  abilities?.deferral ? { reason } : undefined;

on(methods.getSchema, () => ({
  managed: things,
  data: things,
  ephemeral: things,
  abilities: { schemaOptional: FAULT !== "must-be-asked" },
  diagnostics: FAULT === "no-schema" ? [{ severity: 1, summary: "No schema today" }] : [],
}));
on(methods.read, ({ prior, abilities }) => ({ value: prior, deferral: deferral(abilities, 2) }));
on(methods.plan, ({ next, abilities }) => ({ value: next, deferral: deferral(abilities, 1) }));
on(methods.importObjects, ({ abilities }) => ({ deferral: deferral(abilities, 3) }));
on(methods.readData, ({ abilities }) => ({
  value: { json: Buffer.from('{"name":"json"}') },
  deferral: deferral(abilities, 3),
}));
on(methods.open, ({ config, abilities }) => ({
  value: config,
  private: Uint8Array.of(1),
  renewAt: { seconds: 4e9, nanoseconds: 5e6 },
  deferral: deferral(abilities, 2),
}));
on(methods.renew, (request) => ({ private: request.private?.map((byte) => byte + 1) }));
on(methods.apply, ({ next }) => {
  if (FAULT === "wrong-type") return { value: { json: Buffer.from('{"name":[]}') } };
  if (FAULT === "stray-identity") return { value: next, identity: { data: next } };
  if (FAULT !== "panic") return { value: next };
  process.stderr.write('{"@level":"debug","@message":"password=hunter2"}\n'.repeat(100));
  process.stderr.write(`panic: out of cheese\n${"a stack frame\n".repeat(100)}`);
  process.exit(2);
});

function serve(stream: ServerHttp2Stream, path: string, body: Buffer): void {
  appendFileSync(CALLS, `${process.pid} ${path.split("/").at(-1)}\n`);
  if (path.endsWith("/Shutdown")) {
    if (FAULT !== "stubborn") process.exit(0);
    return;
  }
  if (FAULT === "mute") return;
  const route = routes.get(path);
  if (!route) {
    stream.respond({ "grpc-status": "12" }, { endStream: true });
    return;
  }
  stream.respond({}, { waitForTrailers: true });
  stream.on("wantTrailers", () => stream.sendTrailers({ "grpc-status": "0" }));
  stream.end(frame(FAULT === "garbled" && path.includes("Apply") ? Uint8Array.of(10, 99, 1) : route(body.subarray(5))));
}

const folder = FAULT === "old" ? TMPDIR : FAULT === "public" ? process.cwd() : PLUGIN_UNIX_SOCKET_DIR;
const socket = `${folder}/plugin${process.pid}`;
if (FAULT === "litters") writeFileSync(`${TMPDIR}/archive.zip`, "");
const server = createServer().on("stream", async (stream, headers) => {
  const chunks: Buffer[] = [];
  stream.on("data", (chunk: Buffer) => chunks.push(chunk)).on("error", () => {});
  stream.on("end", () => serve(stream, String(headers[":path"]), Buffer.concat(chunks)));
});
server.listen(socket, () => process.stdout.write(`1|${protocol}|unix|${socket}|grpc|\n`));
