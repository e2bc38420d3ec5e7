// Builds the page, serves it from loopback and opens it in Chromium, once for all the tests of a file.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, expect, type TestContext } from "vitest";
import { chromiumPath, testWith } from "../../../../tooling/testing/tools.mjs";

const TYPES: Record<string, string> = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** On a busy machine, ending Chromium's processes can take longer than the ten seconds that a hook has by default. */
const CLOSING_MILLISECONDS = 60_000;

async function start() {
  const dir = mkdtempSync(join(tmpdir(), "planwalk-playground-"));
  execFileSync(process.execPath, [fileURLToPath(new URL("../../build.mjs", import.meta.url)), dir]);
  const files = new Map(readdirSync(dir).map((name) => [`/${name}`, readFileSync(join(dir, name))]));
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu", "--disable-quic"] });
  const server = createServer(({ url = "" }, response) => {
    response.writeHead(files.has(url) ? 200 : 404, { "content-type": TYPES[extname(url)] ?? "text/plain" });
    response.end(files.get(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = async () => {
    await browser.close();
    server.close();
    rmSync(dir, { recursive: true });
  };
  const served = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { browser, served, onDisk: pathToFileURL(`${dir}/`).href, stop };
}

export const settled = (page: Page) => page.waitForSelector('#results[aria-busy="false"]');

type Options = BrowserContextOptions & { fromDisk?: boolean };

/** Gives a kind of `test` that also fails on any error in the page, and on any request for what is not the page's own. */
export function pageTests() {
  let started: ReturnType<typeof start> | undefined;
  afterAll(async () => (await started)?.stop(), CLOSING_MILLISECONDS);

  return (name: string, body: (page: Page) => Promise<void>, { fromDisk, ...options }: Options = {}) =>
    testWith(["chromium"], name, async (context: TestContext) => {
      started ??= start();
      const { browser, served, onDisk } = await started;
      const base = fromDisk ? onDisk : served;
      const page = await browser.newPage(options);
      context.onTestFinished(() => page.close(), CLOSING_MILLISECONDS);
      const complaints: string[] = [];
      page.on("pageerror", ({ message }) => complaints.push(message));
      page.on("console", (message) => complaints.push(message.text()));
      page.on("request", (request) => {
        if (![base, "blob:", "data:"].some((own) => request.url().startsWith(own))) complaints.push(request.url());
      });
      await page.goto(`${base}index.html`);
      await settled(page);
      await body(page);
      expect(complaints).toEqual([]);
    });
}
