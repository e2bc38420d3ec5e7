import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { browserTests } from "../../../page/src/testing/browser.ts";
import { project } from "../testing/project.ts";

const testPage = browserTests();
const MARKUP = "</script><!--<script><img src=x><b>bold</b>";

const FILES = {
  "main.tf": `variable "size" { default = 1 }
module "disk" {
  source = "./disk"
  size   = var.size
}
resource "terraform_data" "server" {
  for_each = toset(["${MARKUP}"])
  input    = { disk = module.disk.id, key = sensitive("hunter2"), note = "${MARKUP}" }
}
resource "terraform_data" "still" {}
output "server" { value = terraform_data.server["${MARKUP}"].output }`,
  "disk/main.tf": `variable "size" {}
resource "terraform_data" "disk" { triggers_replace = var.size }
resource "terraform_data" "label" { input = terraform_data.disk.id }
output "id" { value = terraform_data.disk.id }`,
};

async function opened(visit, files, ...commands) {
  const { dir, planwalk } = project(files);
  for (const line of commands) expect(await planwalk(line)).toMatchObject({ exit: 0 });
  const { stdout } = await planwalk("show -html p");
  writeFileSync(join(dir, "p.html"), stdout);
  await visit(pathToFileURL(join(dir, "p.html")).href);
  return stdout;
}

const changed = (visit) => opened(visit, FILES, "init", "apply -auto-approve", "plan -out=p -var size=2");
const rows = (page) => page.locator(".row code").allTextContents();

testPage(
  "a phone lists the changes with their causes and diffs, as text and without secrets",
  async (page, visit) => {
    expect(await changed(visit)).not.toContain("hunter2");
    expect(await page.locator(".summary").innerText()).toContain("1 to add, 2 to change, 1 to destroy");
    const [disk, server, label] = [
      "module.disk.terraform_data.disk",
      `terraform_data.server["${MARKUP}"]`,
      "module.disk.terraform_data.label",
    ];
    expect(await rows(page)).toEqual([disk, server, label]);
    await page.locator("summary").nth(1).click();
    await page.waitForSelector(".instances pre");
    const [why, diff] = await page.locator(".instances pre").allInnerTexts();
    expect(why).toMatch(/^terraform_data.server.*<- var.size .*\(main.tf:1\)/s);
    expect(diff).toContain(`(known after apply) from ${disk}.id`);
    expect(await page.locator("img, b").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await page.getByLabel("Module").selectOption("module.disk");
    expect(await rows(page)).toEqual([disk, label]);
    await page.getByLabel("2 update").uncheck();
    expect(await rows(page)).toEqual([disk]);
    await page.getByLabel("Module").selectOption("The root module");
    await page.getByLabel("1 unchanged").check();
    expect(await rows(page)).toEqual(["terraform_data.still"]);
  },
  { viewport: { width: 360, height: 740 } },
);

testPage("the keyboard alone searches, zooms, folds, and goes from a box to its change", async (page, visit) => {
  await changed(visit);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const drawn = async () => [await page.locator(".box").count(), await page.locator(".arrow").count()];
  const width = async () => (await page.locator(".graph").boundingBox()).width;
  await page.keyboard.type("/forces");
  expect(await rows(page)).toEqual(["module.disk.terraform_data.disk"]);
  await keys("Escape", "Tab", "Tab", "Tab", "Tab", "Tab", "ArrowRight");
  expect(await drawn()).toEqual([3, 2]);
  const before = await width();
  await keys("Tab", "Tab", "Enter");
  expect(await width()).toBeGreaterThan(before);
  await keys("Tab", "Tab", "Enter");
  expect(await drawn()).toEqual([2, 1]);
  await keys("Enter");
  expect(await drawn()).toEqual([3, 2]);
  await keys("Tab", "Tab", "Enter", "Enter");
  expect(await page.locator("details[open] code").textContent()).toBe("module.disk.terraform_data.disk");
});

testPage(
  "many changes are listed in parts, all are searched, and a crowd of blocks is one box",
  async (page, visit) => {
    const blocks = Array.from(
      { length: 700 },
      (_, index) => `resource "terraform_data" "n${index}" { input = "v${index}" }`,
    );
    await opened(visit, { "main.tf": blocks.join("\n") }, "plan -out=p");
    expect(await rows(page)).toHaveLength(300);
    await page.getByText("Show more (400 left)").click();
    expect(await rows(page)).toHaveLength(600);
    await page.getByText("Graph", { exact: true }).click();
    await page.locator(".box", { hasText: "700 × create" }).click();
    expect(await page.locator(".viewport").innerText()).toContain("too many to draw");
    await page.getByLabel("Search").fill("v699");
    expect(await page.locator(".box .name").allTextContents()).toEqual(["terraform_data.n699"]);
  },
);
