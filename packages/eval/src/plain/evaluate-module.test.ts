import { runInNewContext } from "node:vm";
import { build } from "esbuild";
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
  expect(await evaluateModule({ files, variables: { env: "prod" } })).toMatchObject({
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

test("it bundles for a browser, and answers a policy's questions there", async () => {
  const { outputFiles } = await build({
    entryPoints: [new URL("../index.ts", import.meta.url).pathname],
    bundle: true,
    platform: "browser",
    conditions: ["planwalk-source"],
    globalName: "library",
    write: false,
  });
  const library = runInNewContext(`${outputFiles[0].text}; library`, {
    TextEncoder,
    TextDecoder,
    setTimeout,
    clearTimeout,
    atob,
    btoa,
  });
  const main =
    'provider "a" { zone = data.a_zone.z.name }\ndata "a_zone" "z" {}\nresource "a_b" "c" { d = data.a_zone.z.id }';
  const found = await library.evaluateModule({ files: { "main.tf": main }, data: { a_zone: { name: "north" } } });
  const instance = found.instances.find(({ name }) => name === "c");
  expect([instance.provider.config.zone, instance.references("d")[0].address]).toEqual(["north", "data.a_zone.z"]);
  expect((await found.evaluate("upper(data.a_zone.z.name)")).value).toBe("NORTH");
});

test("it ends when it is told to", async () => {
  const loops = [..."abcd"].reduce((inner, name) => `length([for ${name} in range(1000) : ${inner}])`, "0");
  let asked = 0;
  const found = await evaluateModule({ files: { "main.tf": `locals { n = ${loops} }` }, stopWhen: () => ++asked > 99 });
  expect([found.ok, found.locals, summaries(found)]).toEqual([false, {}, ["Inspection stopped"]]);
});

test.each([
  [undefined, "options.files must be"],
  [{ files: { "main.tf": 1 } }, 'options.files["main.tf"] must be'],
  [{ files: {}, variable: {} }, 'Did you mean "variables"?'],
  [{ files: {}, variables: new Map() }, "options.variables must be"],
])("a wrong argument is named", (options, words) => expect(evaluateModule(options)).rejects.toThrow(words));
