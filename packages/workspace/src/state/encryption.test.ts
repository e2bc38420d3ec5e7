import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryState } from "@planwalk/backends";
import { expect, onTestFinished, test } from "vitest";
import { openWorkspace } from "../root-module/workspace.ts";

const MAIN = `
  variable "key" { ephemeral = true }
  terraform {
    encryption {
      key_provider "pbkdf2" "main" {
        passphrase    = var.key
        iterations    = 200000
        hash_function = "sha256"
      }
      method "aes_gcm" "main" { keys = key_provider.pbkdf2.main }
      state { method = method.aes_gcm.main }
    }
  }
  resource "terraform_data" "jar" { input = "marzipan" }`;

test("a state that its store refuses is rescued encrypted, and can be pushed", async () => {
  const dir = fs.mkdtempSync(join(tmpdir(), "planwalk-"));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  fs.writeFileSync(join(dir, "main.tofu"), MAIN);
  const store = memoryState();
  let writesLeft = 1;
  const write = (text: string) => (writesLeft-- > 0 ? store.write(text) : Promise.reject(new Error("refused")));
  const stateVariables = { variables: { key: "a passphrase for a test" } };
  const workspace = await openWorkspace({ dir, env: {}, state: { ...store, write }, stateVariables });

  await workspace.converge(stateVariables);
  const text = fs.readFileSync(join(dir, "errored.tfstate"), "utf8");
  expect(text).not.toContain("marzipan");
  writesLeft = 1;
  expect((await workspace.state.push({ name: "errored.tfstate", text })).diagnostics).toEqual([]);
  expect(await store.read()).not.toContain("marzipan");
  expect((await workspace.state.read()).value.text).toContain("marzipan");
});
