// The server is a script here, so that it can do what Node's own never does.
import { Duplex } from "node:stream";
import { setImmediate as settled } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Connection } from "./connection.ts";
import * as F from "./frames.ts";
import { encodeHeaders } from "./hpack.ts";

const frame = (type: number, flags: number, id: number, payload: Uint8Array = Buffer.of()): F.Frame => ({
  type,
  flags,
  id,
  payload: Buffer.from(payload),
});
const settings = (...pairs: F.Settings) => frame(F.SETTINGS, 0, 0, F.encodeSettings(pairs));
const block = encodeHeaders({ result: "fine" });
const trailers = (id: number) => frame(F.HEADERS, F.END_HEADERS | F.END_STREAM, id, block);
const grant = (id: number, bytes: number) => frame(F.WINDOW_UPDATE, 0, id, F.encodeNumber(bytes));

function connect() {
  const writes: Buffer[] = [];
  const socket = new Duplex({
    read() {},
    write(chunk, _, done) {
      writes.push(chunk);
      done();
    },
  });
  const connection = new Connection(socket);
  return {
    socket,
    writes,
    request(body = Buffer.of(1)) {
      const seen = { data: [] as Buffer[], ends: [] as (string | undefined)[] };
      connection.request({
        headers: block,
        body,
        onData: (chunk) => seen.data.push(chunk),
        onEnd: (headers) => seen.ends.push(headers?.get("result")),
      });
      return seen;
    },
    async serve(...frames: F.Frame[]) {
      socket.push(F.encodeFrames(frames));
      await settled();
    },
    sent(type: number) {
      const frames: F.Frame[] = [];
      F.frameSplitter((each) => frames.push(each))(Buffer.concat(writes.slice(1)));
      return frames.filter((each) => each.type === type);
    },
  };
}

test("a response is the same however it is padded, continued and cut up", async () => {
  const padded = (content: Uint8Array, length: number) =>
    Buffer.concat([Buffer.of(length), content, Buffer.alloc(length)]);
  const piece = fc.record({ content: fc.uint8Array(), padding: fc.option(fc.nat(255)) });
  const run = fc.asyncProperty(
    fc.array(piece),
    fc.nat(block.length),
    fc.integer({ min: 1, max: 100 }),
    async (pieces, cut, step) => {
      const { socket, request, serve } = connect();
      await serve(settings());
      const seen = request();
      const prioritised = padded(Buffer.concat([Buffer.alloc(5), block.subarray(0, cut)]), 3);
      const bytes = F.encodeFrames([
        frame(F.HEADERS, F.END_HEADERS, 1, Buffer.of(0x88)),
        frame(0x42, 0xff, 1, Buffer.from("of an unknown type")),
        ...pieces.map(({ content, padding }) =>
          padding === null ? frame(F.DATA, 0, 1, content) : frame(F.DATA, 0x8, 1, padded(content, padding)),
        ),
        frame(F.HEADERS, F.END_STREAM | 0x28, 1, prioritised),
        frame(F.CONTINUATION, 0, 1),
        frame(F.CONTINUATION, F.END_HEADERS, 1, block.subarray(cut)),
      ]);
      for (let at = 0; at < bytes.length; at += step) socket.push(bytes.subarray(at, at + step));
      await settled();
      expect(Buffer.concat(seen.data)).toEqual(Buffer.concat(pieces.map(({ content }) => content)));
      expect(seen.ends).toEqual(["fine"]);
    },
  );
  await fc.assert(run, { seed: 1 });
});

test("a body goes exactly as far as both windows allow, even when settings shrink one", async () => {
  const step = fc.tuple(fc.constantFrom("stream", "connection", "initial"), fc.integer({ min: 1, max: 60_000 }));
  const run = fc.asyncProperty(fc.integer({ min: 1, max: 200_000 }), fc.array(step), async (size, steps) => {
    const { request, serve, sent } = connect();
    const windows = { stream: 0, connection: F.DEFAULT_WINDOW, initial: 0 };
    request(Buffer.alloc(size));
    await serve(settings([F.SETTING.initialWindowSize, 0]));
    let allowed = 0;
    for (const [kind, bytes] of steps) {
      windows[kind] = bytes + (kind === "initial" ? 0 : windows[kind]);
      await serve(
        kind === "initial" ? settings([F.SETTING.initialWindowSize, bytes]) : grant(kind === "stream" ? 1 : 0, bytes),
      );
      allowed = Math.max(allowed, Math.min(size, windows.connection, windows.initial + windows.stream));
      expect(sent(F.DATA).reduce((sum, { payload }) => sum + payload.length, 0)).toBe(allowed);
      expect(sent(F.DATA).filter(({ flags }) => flags === F.END_STREAM)).toHaveLength(allowed === size ? 1 : 0);
    }
  });
  await fc.assert(run, { seed: 1 });
});

test("the requests of one tick share a write", async () => {
  const { request, serve, sent, writes } = connect();
  await serve(settings());
  const before = writes.length;
  for (let count = 0; count < 10; count++) await request();
  await settled();
  expect([writes.length - before, sent(F.HEADERS).length]).toEqual([1, 10]);
});

test("settings and pings are acknowledged, and acknowledgements are not", async () => {
  const { serve, sent } = connect();
  const [first, second] = [Buffer.from("12345678"), Buffer.from("abcdefgh")];
  await serve(settings(), frame(F.SETTINGS, F.ACK, 0), frame(F.PING, F.ACK, 0, first), frame(F.PING, 0, 0, second));
  expect(sent(F.SETTINGS).map(({ flags }) => flags)).toEqual([0, F.ACK]);
  await expect.poll(() => sent(F.PING)).toEqual([frame(F.PING, F.ACK, 0, second)]);
});

test("a stream that is answered early is reset, and one that is reset is left alone", async () => {
  const { request, serve, sent } = connect();
  const [answered, reset] = [request(), request()];
  await serve(settings([F.SETTING.initialWindowSize, 0]));
  await serve(trailers(1), frame(F.RST_STREAM, 0, 3, F.encodeNumber(2)), grant(1, 9), grant(3, 9), trailers(3));
  expect([answered.ends, reset.ends]).toEqual([["fine"], [undefined]]);
  expect([sent(F.RST_STREAM).map(({ id }) => id), sent(F.DATA)]).toEqual([[1], []]);
});

test("a server that goes away still answers the streams that it has taken, and gets no more", async () => {
  const { request, serve, sent } = connect();
  const [taken, dropped, waiting] = [request(), request(), request()];
  await serve(settings([F.SETTING.maxConcurrentStreams, 2]));
  await serve(frame(F.GOAWAY, 0, 0, Buffer.concat([F.encodeNumber(1), F.encodeNumber(0)])));
  expect([taken, dropped, waiting, request()].map(({ ends }) => ends.length)).toEqual([0, 1, 1, 1]);
  await serve(trailers(1));
  expect([taken.ends, sent(F.HEADERS).length]).toEqual([["fine"], 2]);
});

test.each([
  ["a frame before the settings", [trailers(1)]],
  ["a frame that is too long", [settings(), frame(F.DATA, 0, 1, Buffer.alloc(F.LARGEST_PAYLOAD + 1))]],
  ["more padding than frame", [settings(), frame(F.DATA, 0x8, 1, Buffer.of(2, 0))]],
  ["interrupted headers", [settings(), frame(F.HEADERS, 0, 1), frame(F.DATA, 0, 1)]],
  ["a continuation of nothing", [settings(), frame(F.CONTINUATION, F.END_HEADERS, 1)]],
  ["a push", [settings(), frame(F.PUSH_PROMISE, F.END_HEADERS, 1, F.encodeNumber(2))]],
])("%s ends the connection", async (_, frames) => {
  const { socket, request, serve } = connect();
  const seen = request();
  await serve(...frames, trailers(1));
  expect([seen.ends, socket.destroyed]).toEqual([[undefined], true]);
});

test("whatever frames come, nothing is thrown and each exchange ends once", async () => {
  const anyFrame = fc.tuple(fc.nat(10), fc.nat(0x2f), fc.nat(5), fc.uint8Array()).map((parts) => frame(...parts));
  const run = fc.asyncProperty(fc.array(anyFrame), fc.uint8Array(), async (frames, garbage) => {
    const { socket, request, serve } = connect();
    const seen = [request(), request(Buffer.alloc(70_000))];
    await serve(settings(), ...frames);
    socket.push(garbage);
    socket.push(null);
    seen.push(request());
    await settled();
    expect(seen.map(({ ends }) => ends.length)).toEqual([1, 1, 1]);
  });
  await fc.assert(run, { seed: 1, numRuns: 500 });
});
