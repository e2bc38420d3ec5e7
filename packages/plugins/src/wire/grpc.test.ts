import { once } from "node:events";
import { constants, createServer, type ServerHttp2Stream, type ServerOptions } from "node:http2";
import { type AddressInfo, connect } from "node:net";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { type Answer, frame, openChannel } from "./grpc.ts";

type Handler = (stream: ServerHttp2Stream, body: Buffer, path: string) => void;

async function channelTo(handle: Handler, options: ServerOptions = {}) {
  const server = createServer({ maxSessionMemory: 1000, ...options });
  server.on("stream", (stream, headers) => {
    const chunks: Buffer[] = [];
    stream.on("data", (chunk: Buffer) => chunks.push(chunk)).on("error", () => {});
    stream.on("end", () => handle(stream, Buffer.concat(chunks), String(headers[":path"])));
  });
  server.on("connection", (socket) => socket.setNoDelay());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const socket = connect({ host: "127.0.0.1", port: (server.address() as AddressInfo).port, noDelay: true });
  await once(socket, "connect");
  const channel = openChannel(socket);
  onTestFinished(() => {
    channel.close();
    server.close();
  });
  return channel;
}

function reply(stream: ServerHttp2Stream, body: Buffer): void {
  stream.respond({ "content-type": "application/grpc" }, { waitForTrailers: true });
  stream.on("wantTrailers", () => stream.sendTrailers({ "grpc-status": "0" }));
  stream.end(body);
}

const isEcho = (answer: Answer, request: Buffer) => answer.kind === "reply" && request.equals(answer.bytes);
const LOST = { kind: "lost" };

test("calls of any size get their own replies, whatever the server's limits", async () => {
  const settings = fc.record(
    {
      initialWindowSize: fc.constantFrom(50, 1000, 1 << 20),
      maxConcurrentStreams: fc.integer({ min: 1, max: 3 }),
      maxFrameSize: fc.constant(1 << 20),
      headerTableSize: fc.constantFrom(0, 100),
    },
    { requiredKeys: [] },
  );
  const paddingStrategy = fc.constantFrom(constants.PADDING_STRATEGY_NONE, constants.PADDING_STRATEGY_MAX);
  const sizes = fc.array(fc.oneof(fc.nat(100), fc.nat(100_000), fc.constantFrom(16_379, 16_380, 65_530, 65_531)));
  const run = fc.asyncProperty(fc.record({ settings, paddingStrategy }), sizes, async (options, lengths) => {
    const channel = await channelTo(reply, options);
    const requests = lengths.map((length, index) => Buffer.alloc(length, `call ${index};`));
    const echoes = requests.map(async (request) => isEcho(await channel.call("/echo", request), request));
    expect(await Promise.all(echoes)).not.toContain(false);
  });
  await fc.assert(run, { seed: 1, numRuns: 30 });
});

test("calls and a drained stream go on past many windows", async () => {
  const request = Buffer.alloc(10 << 20, "abcdefg");
  let drained: Promise<unknown> | undefined;
  const channel = await channelTo((stream, body, path) => {
    if (path === "/noise") drained = once(stream, "wantTrailers");
    reply(stream, path === "/noise" ? request : body);
  });
  channel.drain("/noise");
  for (const answer of await Promise.all([channel.call("/echo", request), channel.call("/echo", request)])) {
    expect(isEcho(answer, request)).toBe(true);
  }
  await expect(drained).resolves.toEqual([]);
});

test("a refusal keeps its status and its message, escaped or not, even across frames", async () => {
  const channel = await channelTo((stream, body) => {
    stream.respond({ "grpc-status": body[5], "grpc-message": body.toString("latin1", 6) }, { endStream: true });
  });
  const escaped = (text: string) => text.replace(/[^!-$&-~]/gu, encodeURIComponent);
  // Among letters with short codes, a server finds it worth using Huffman's code for any character.
  const filler = fc.constantFrom(1, 200, 40_000).map((length) => "e".repeat(length));
  const text = fc.string({ unit: fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.string({ maxLength: 4 })) });
  const run = fc.asyncProperty(fc.integer({ min: 1, max: 16 }), text, filler, async (status, start, end) => {
    const raw = start.replace(/[^\u0080-\u{10ffff}]/gu, "");
    const answer = await channel.call(
      "/refuse",
      Buffer.from(`${String.fromCharCode(status)}${escaped(start)}-${raw}${end}`),
    );
    expect(answer).toEqual({ kind: "refused", status, message: `${start}-${raw}${end}` });
  });
  await fc.assert(run, { seed: 1, numRuns: 200 });
});

test.each<[string, Handler]>([
  ["a reset", (stream) => stream.close(constants.NGHTTP2_INTERNAL_ERROR)],
  ["a reply without a status", (stream, body) => stream.end(body)],
  ["a reply that is cut short", (stream, body) => reply(stream, body.subarray(0, -1))],
  ["two replies", (stream, body) => reply(stream, Buffer.concat([body, body]))],
])("%s breaks that call alone", async (_, misbehave) => {
  const channel = await channelTo((stream, body, path) => (path === "/bad" ? misbehave : reply)(stream, body, path));
  const request = Buffer.from("hello");
  expect(await channel.call("/bad", request)).toEqual({ kind: "broken" });
  expect(isEcho(await channel.call("/good", request), request)).toBe(true);
});

test("a connection that breaks loses the calls in flight, those that wait and all later ones", async () => {
  const breakOff: Handler = (stream) => stream.write(frame(Buffer.alloc(9)), () => stream.session?.destroy());
  const channel = await channelTo(breakOff, { settings: { maxConcurrentStreams: 1 } });
  const call = () => channel.call("/any", Buffer.of());
  expect([...(await Promise.all([call(), call()])), await call()]).toEqual([LOST, LOST, LOST]);
});
