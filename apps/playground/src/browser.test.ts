import type { Page } from "playwright-core";
import { expect } from "vitest";
import { pageTests, settled } from "./testing/browser.ts";

const testPage = pageTests();

const textOf = (page: Page, selector: string) => page.locator(selector).innerText();
const instances = (page: Page) =>
  page.$$eval(".instances .row", (rows) =>
    rows.map(({ children }) => `${children[1].textContent} ${children[2].textContent}`),
  );

async function press(page: Page, name: string) {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

async function view(page: Page, name: string) {
  await page.getByRole("tab", { name, exact: true }).click();
  return textOf(page, "#panel");
}

async function choose(page: Page, example: string) {
  await page.getByLabel("Example").selectOption(example);
  await settled(page);
}

async function write(page: Page, text: string) {
  await page.getByRole("textbox").focus();
  await page.keyboard.press("ControlOrMeta+a");
  // The editor hears of the text a moment later, and until then the page would pass for settled.
  await page.$eval("#results", (results) => results.setAttribute("aria-busy", "true"));
  await page.keyboard.insertText(text);
  await settled(page);
}

testPage("a deferred for_each is explained, and converges in two rounds", async (page) => {
  expect(await instances(page)).toEqual([
    "cloud_bucket.assets create",
    "cloud_network.main create",
    "cloud_subnet.zone[*] deferred",
  ]);
  expect(await textOf(page, ".holdup")).toMatch(/for_each of cloud_subnet.zone needs cloud_network.main.zones/);
  await press(page, "main.tf:11");
  expect(await page.evaluate(() => String(getSelection()))).toBe("cloud_network.main.zones");

  await press(page, "Apply round");
  expect(await instances(page)).toContain('cloud_subnet.zone["south"] create');
  await press(page, "Apply round");
  expect(await textOf(page, "#status")).toContain("Converged after 2 rounds");
  expect(await page.getByRole("button", { name: "Apply round" }).isDisabled()).toBe(true);
  expect(await view(page, "State")).toMatch(/subnets = \[\s+"sub-\w{8}",\s+"sub-\w{8}",\s+\]/);

  await press(page, "Reset");
  expect(await textOf(page, "#panel")).toContain("The state is empty");
});

testPage("a chain is drawn in order, and Apply all takes it to the end", async (page) => {
  await choose(page, "A chain of rounds");
  await view(page, "Graph");
  const fromLeft = await page.$$eval(".box", (boxes) =>
    boxes
      .sort((a, b) => a.getBoundingClientRect().left - b.getBoundingClientRect().left)
      .map((box) => box.querySelector(".name").textContent),
  );
  expect(fromLeft).toEqual(["cloud_network.main", "cloud_subnet.zone", "cloud_server.web", "cloud_record.www"]);
  expect(await page.locator(".arrow").count()).toBe(3);
  expect(await page.locator(".box.deferred").count()).toBe(3);
  await press(page, "Apply all");
  expect(await textOf(page, "#status")).toContain("Converged after 4 rounds");
  expect(await page.locator(".box.unchanged").count()).toBe(4);
});

testPage("an error in a module is marked in its own file, and edits outlast a change of example", async (page) => {
  await choose(page, "Modules");
  await view(page, "site/main.tf");
  await page.getByRole("textbox").press("ControlOrMeta+End");
  await page.keyboard.insertText('output "oops" { value = var.zonee }');
  await page.waitForSelector("#problems .problem");
  await choose(page, "A replacement");
  expect(await instances(page)).toContain("cloud_server.web replace");
  await choose(page, "Modules");
  expect(await page.locator(".cm-lintRange-error").count()).toBe(0);
  await press(page, "site/main.tf:19");
  expect((await page.locator(".cm-lintRange-error").allInnerTexts()).join("")).toBe("var.zonee");
  expect(await textOf(page, "#problems")).toContain('"zone"');
  expect(await page.getByRole("button", { name: "Apply round" }).isDisabled()).toBe(true);

  await page.keyboard.insertText("var.zone");
  await page.waitForSelector("#problems .problem", { state: "detached" });
  expect(await page.locator(".cm-lintRange-error").count()).toBe(0);
});

testPage("users' text stays text in every view, and a secret is in none", async (page) => {
  const markup = "<img src=x><b>bold</b>";
  const server = `resource "cloud_server" "a" {\nfor_each = toset(["${markup}"])\nimage = "\\u001b[31mred"\npassword = upper("hunter")\n}\n`;
  await write(page, server);
  for (const name of ["Instances", "Plan", "Graph", "State"]) {
    if (name === "State") await press(page, "Apply round");
    const text = await view(page, name);
    expect(text).toContain(markup);
    expect(text).not.toContain("HUNTER");
    expect(await page.locator("#panel :is(img, b, .destroy)").count()).toBe(0);
  }
  await write(
    page,
    `variable "a" {\ndefault = 1\nvalidation {\ncondition = var.a > 1\nerror_message = "${markup}"\n}\n}\n`,
  );
  expect(await textOf(page, "#problems")).toContain(markup);
});

testPage("a large count is shown in part, a huge one is refused, and an edit ends a long run", async (page) => {
  const buckets = (count: string) => `resource "cloud_bucket" "b" {\ncount = ${count}\nname = "b"\n}\n`;
  await write(page, buckets("3000"));
  expect(await textOf(page, "#status")).toContain("3,000 to add");
  expect(await textOf(page, ".omission")).toBe("and 2,700 more instances");
  expect(await view(page, "Graph")).toContain("3000 × create");
  await write(page, buckets("1000000000"));
  expect(await textOf(page, "#problems")).toContain('"instances"');

  await write(page, 'output "slow" { value = bcrypt("a", 20) }');
  await page.getByRole("button", { name: "Apply round" }).click();
  const busy = page.workers().at(-1);
  expect(busy).toBeDefined();
  await write(page, buckets("1"));
  expect(await textOf(page, "#status")).toMatch(/Round 1 is planned\s+1 to add/);
  await expect.poll(() => page.workers().includes(busy), { timeout: 30_000 }).toBe(false);
});

testPage(
  "each example's edits and state outlast a reload and a look at another, until it is restored",
  async (page) => {
    await choose(page, "Blank");
    await write(page, 'resource "cloud_bucket" "mine" { name = "mine" }');
    await press(page, "Apply round");
    await page.reload();
    await settled(page);
    expect(await instances(page)).toEqual(["cloud_bucket.mine unchanged"]);
    await choose(page, "Modules");
    await choose(page, "Blank");
    page.once("dialog", (dialog) => dialog.dismiss());
    await press(page, "Restore");
    expect(await instances(page)).toEqual(["cloud_bucket.mine unchanged"]);
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Restore");
    expect(await instances(page)).toEqual([]);
  },
);

testPage("a double click applies one round, and an instance opens to its causes", async (page) => {
  await page.getByRole("button", { name: "Apply round" }).hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settled(page);
  }
  expect(await textOf(page, "#status")).toContain("Round 2 is planned");
  await page.locator(".instances summary").first().click();
  expect(await page.locator(".instances pre").first().innerText()).toMatch(/will be created {2}\(main.tf:\d+\)/);
});

testPage("the state is shown though the next plan fails, and a failed apply stands out", async (page) => {
  const network = (zones: number) => `resource "cloud_network" "a" {\nname = "a"\nzone_count = ${zones}\n}\n`;
  await write(page, `${network(1)}resource "terraform_data" "b" { count = -length(cloud_network.a.zones) }`);
  await press(page, "Apply round");
  expect(await textOf(page, "#status")).toContain("No plan");
  expect(await view(page, "State")).toContain('"north"');
  await write(page, network(9));
  await press(page, "Apply round");
  await write(page, network(2));
  expect(await textOf(page, "#failure")).toMatch(/The apply of round 2 failed.*zone_count must be/s);
  await press(page, "Apply round");
  expect(await page.locator("#failure").isVisible()).toBe(false);
});

testPage("deep nesting is refused before it fills the worker's stack", async (page) => {
  await write(page, `output "a" { value = ${"[".repeat(3000)} }`);
  expect(await textOf(page, "#problems")).toMatch(/Nesting too deep\s+main.tf:1/);
  await write(page, `output "a" { value = ${"[".repeat(55)}${"abs(".repeat(40)}1${")".repeat(40)}${"]".repeat(55)} }`);
  await press(page, "Apply round");
  expect(await textOf(page, "#status")).toContain("Converged");
});

testPage("functions that lean on libraries work in a browser", async (page) => {
  const calls = {
    'md5("a")': "0cc175b9c0f1b6a831c399e269772661",
    'base64encode("é")': "w6k=",
    'textencodebase64("あ", "Shift_JIS")': "gqA=",
    'yamldecode("a: [b]").a[0]': "b",
    'regex("a(b+)", "abb")[0]': "bb",
    'substr(base64gzip("a"), 0, 4)': "H4sI",
    'substr(bcrypt("a", 4), 0, 7)': "$2a$04$",
    'cidrsubnet("10.0.0.0/16", 8, 2)': "10.0.2.0/24",
  };
  await write(page, `resource "terraform_data" "a" { input = join(" ", [${Object.keys(calls)}]) }`);
  await press(page, "Apply round");
  expect(await view(page, "State")).toContain(Object.values(calls).join(" "));
});

testPage("the keyboard alone reaches the buttons and the views", async (page) => {
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await page.getByRole("textbox").focus();
  await page.keyboard.press("Control+Enter");
  await settled(page);
  expect(await textOf(page, "#status")).toContain("Round 2 is planned");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await settled(page);
  expect(await focused()).toBe("Apply round");
  for (const key of ["Tab", "Tab", "Tab", "ArrowRight"]) await page.keyboard.press(key);
  expect(await focused()).toBe("Plan");
  expect(await textOf(page, "#panel")).toContain("No changes.");
});

testPage(
  "it opens from a file, fits a phone, and follows the colour scheme",
  async (page) => {
    await choose(page, "Modules");
    for (const name of ["Instances", "Plan", "Graph"]) {
      expect(await view(page, name)).toContain("cloud_network");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    const brightness = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
    expect(await brightness()).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(brightness, { timeout: 30_000 }).toBeLessThan(50);
  },
  { fromDisk: true, viewport: { width: 360, height: 740 } },
);
