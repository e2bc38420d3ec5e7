// Builds the page, serves it from loopback and opens it in Chromium, once for all the tests of a file.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { BrowserContextOptions, Page } from "playwright-core";
import { afterAll } from "vitest";
import { browserTests } from "../../../page/src/testing/browser.ts";

const TYPES: Record<string, string> = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

async function start() {
  const dir = mkdtempSync(join(tmpdir(), "planwalk-playground-"));
  execFileSync(process.execPath, [fileURLToPath(new URL("../../build.mjs", import.meta.url)), dir]);
  const files = new Map(readdirSync(dir).map((name) => [`/${name}`, readFileSync(join(dir, name))]));
  const server = createServer(({ url = "" }, response) => {
    response.writeHead(files.has(url) ? 200 : 404, { "content-type": TYPES[extname(url)] ?? "text/plain" });
    response.end(files.get(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    rmSync(dir, { recursive: true });
  };
  const served = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { served, onDisk: pathToFileURL(`${dir}/`).href, stop };
}

export const settled = (page: Page) => page.waitForSelector('#results[aria-busy="false"]');

type Options = BrowserContextOptions & { fromDisk?: boolean };

export function pageTests() {
  const test = browserTests();
  let started: ReturnType<typeof start> | undefined;
  afterAll(async () => (await started)?.stop());

  return (name: string, body: (page: Page) => Promise<void>, { fromDisk, ...options }: Options = {}) =>
    test(
      name,
      async (page, visit) => {
        started ??= start();
        const { served, onDisk } = await started;
        const base = fromDisk ? onDisk : served;
        await visit(`${base}index.html`, base);
        await settled(page);
        await body(page);
      },
      options,
    );
}
