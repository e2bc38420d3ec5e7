import { expect, test } from "vitest";
import { evaluateModule, Sensitive, UNKNOWN } from "../index.ts";

const summaries = ({ diagnostics }) => diagnostics.map(({ summary }) => summary);

test("a module gives its outputs, locals and instances, through child modules and files", async () => {
  const files = {
    "main.tf": `
      variable "env" {}
      locals { name = upper(var.env) }
      module "net" {
        source = "./net"
        name   = local.name
      }
      output "greeting" { value = templatefile("hello.tpl", { name = module.net.name }) }
      output "id" { value = module.net.id }
      output "key" {
        value     = "hush"
        sensitive = true
      }`,
    "hello.tpl": "Hello, ${name}",
    "net/main.tf": `
      variable "name" {}
      resource "acme_network" "it" { name = var.name }
      resource "acme_subnet" "all" { for_each = acme_network.it.zones }
      output "name" { value = acme_network.it.name }
      output "id" { value = acme_network.it.id }`,
  };
  expect(await evaluateModule({ files, variables: { env: "prod" } })).toEqual({
    ok: true,
    outputs: { greeting: "Hello, PROD", id: UNKNOWN, key: new Sensitive("hush") },
    locals: { name: "PROD" },
    instances: [
      { address: "module.net.acme_network.it", config: { name: "PROD" } },
      { address: "module.net.acme_subnet.all[*]", config: {} },
    ],
    diagnostics: [],
  });
});

test("a cycle is an error, and the rest is still evaluated", async () => {
  const result = await evaluateModule({ files: { "main.tf": "locals {\n a = local.b\n b = local.a\n c = 1\n}" } });
  expect(summaries(result)).toEqual(["Dependency cycle"]);
  expect(result).toMatchObject({ ok: false, locals: { a: UNKNOWN, c: 1 } });
});

test("a value for a variable that is not declared is an error", async () => {
  const result = await evaluateModule({ files: { "main.tf": 'variable "size" {}' }, variables: { sise: 1 } });
  expect(summaries(result)).toEqual(["Value for an undeclared variable"]);
});

test("time and randomness are unknown", async () => {
  const files = {
    "main.tf": 'locals {\n at = timestamp()\n plan = plantimestamp()\n id = uuid()\n hash = bcrypt("a")\n}',
  };
  expect((await evaluateModule({ files })).locals).toEqual({ at: UNKNOWN, plan: UNKNOWN, id: UNKNOWN, hash: UNKNOWN });
});
