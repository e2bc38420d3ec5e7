// Opens Chromium once for all the tests of a file.
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, expect, type TestContext } from "vitest";
import { chromiumPath, testWith } from "../../../../tooling/testing/tools.mjs";

/** On a busy machine, ending Chromium's processes can take longer than the ten seconds that a hook has by default. */
const CLOSING_MILLISECONDS = 60_000;

type Body = (page: Page, visit: (url: string, own?: string) => Promise<unknown>) => Promise<void>;

/** Gives a kind of `test` that also fails on any error in the page, and on any request for what is not under `own`. */
export function browserTests() {
  let browser: ReturnType<typeof chromium.launch> | undefined;
  afterAll(async () => (await browser)?.close(), CLOSING_MILLISECONDS);

  return (name: string, body: Body, options: BrowserContextOptions = {}) =>
    testWith(["chromium"], name, async (context: TestContext) => {
      browser ??= chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu", "--disable-quic"] });
      const page = await (await browser).newPage(options);
      context.onTestFinished(() => page.close(), CLOSING_MILLISECONDS);
      const complaints: string[] = [];
      const allowed = ["blob:", "data:"];
      page.on("pageerror", ({ message }) => complaints.push(message));
      page.on("console", (message) => complaints.push(message.text()));
      page.on("request", (request) => {
        if (!allowed.some((own) => request.url().startsWith(own))) complaints.push(request.url());
      });
      await body(page, (url, own = url) => {
        allowed.push(own);
        return page.goto(url);
      });
      expect(complaints).toEqual([]);
    });
}
