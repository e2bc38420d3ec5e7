import { expect } from "vitest";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { postgresProject, TOOLS } from "./testing/postgres-project.ts";

const CONFIG = `
variable "password" {
  ephemeral = true
}

variable "revision" {
  type = string
}

resource "postgresql_role" "app" {
  name                = "app"
  login               = true
  password_wo         = var.password
  password_wo_version = var.revision
}
`;

testWith([...TOOLS, "terraform"], "a write-only password reaches the server, and no file or message", async () => {
  const { server, planwalk, terraform, filesHolding } = await postgresProject(CONFIG);
  const logIn = (password: string) => server.sql("select current_user", { user: "app", password });

  let printed = await planwalk("plan -out=first -var=revision=1 -var=password=hush-one");
  printed += await planwalk("show -json first");
  printed += await planwalk("apply -var=password=hush-one first");
  expect(logIn("hush-one")).toBe("app");

  printed += await planwalk("plan -detailed-exitcode -var=revision=1 -var=password=hush-two");
  printed += await planwalk("apply -auto-approve -json -var=revision=2 -var=password=hush-two");
  expect(logIn("hush-two")).toBe("app");
  expect(() => logIn("hush-one")).toThrow(/password authentication failed/);

  expect(printed).not.toContain("hush-");
  expect(filesHolding("hush-")).toEqual([]);
  expect(filesHolding("password_wo_version")).toEqual(expect.arrayContaining(["first", "terraform.tfstate"]));

  await terraform("init");
  await terraform("plan -detailed-exitcode -var=revision=2 -var=password=hush-three");
});
