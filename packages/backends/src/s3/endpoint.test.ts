import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { backend } from "../testing/stores.ts";

/** Where a state is sent. The server is also the proxy, and refuses every tunnel, so nothing leaves this machine. */
async function destination(
  config: string,
  settings: object,
  env: Record<string, string> = {},
  credentials = "",
): Promise<string> {
  let reached = "nowhere";
  const server = createServer((request, response) => {
    reached = request.url?.split("/")[1] ?? "";
    request.resume().on("end", () => response.end());
  }).on("connect", (request, socket) => {
    reached = request.url ?? "";
    socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const dir = mkdtempSync(join(tmpdir(), "planwalk-"));
  onTestFinished(() => {
    server.close();
    rmSync(dir, { recursive: true });
    vi.unstubAllEnvs();
  });
  const filled = (text: string) => text.replaceAll("@", `${url}/`);
  writeFileSync(join(dir, "config"), filled(config));
  writeFileSync(join(dir, "credentials"), filled(credentials));
  // The SDK looks at the process's own variables, which in the command are the same ones.
  vi.stubEnv("AWS_CONFIG_FILE", join(dir, "config"));
  const variables = Object.fromEntries(Object.entries(env).map(([name, text]) => [name, filled(text)]));
  const account = { region: "us-east-1", access_key: "dummy", secret_key: "dummy", skip_metadata_api_check: true };
  const place = { bucket: "states", key: "app", use_path_style: true, max_retries: 0, https_proxy: url };
  const all = { ...variables, HOME: dir, AWS_CONFIG_FILE: "config", AWS_SHARED_CREDENTIALS_FILE: "credentials" };
  const store = backend("s3", { ...account, ...place, ...settings }, all, dir).store("default");
  await store.write("text").catch(() => {});
  return reached;
}

const AMAZON = "s3.us-east-1.amazonaws.com:443";
const DEFAULT = "[default]\nendpoint_url = @default\n";
const TEAM = "[profile team]\nendpoint_url = @team\n";
const SERVICES = "services = own\n[services own]\nsts =\n  endpoint_url = @sts\ns3 =\n  endpoint_url = @services\n";
const IGNORING = "ignore_configured_endpoint_urls = true\n";
const IGNORE = "AWS_IGNORE_CONFIGURED_ENDPOINT_URLS";
const team = { profile: "team" };

test.each<[string, object, Record<string, string>, string]>([
  [DEFAULT + TEAM, team, {}, "team"],
  [DEFAULT + TEAM, {}, {}, "default"],
  [DEFAULT + TEAM, {}, { AWS_PROFILE: "team" }, "team"],
  [DEFAULT + TEAM, {}, { AWS_DEFAULT_PROFILE: "team" }, "team"],
  [`${DEFAULT}[profile team]\n`, team, {}, AMAZON],
  [`[profile default]\nendpoint_url = @long\n${DEFAULT}`, {}, {}, "long"],
  ["[profile team]\n[team]\nendpoint_url = @bare\n", team, {}, AMAZON],
  [TEAM + SERVICES, team, {}, "services"],
  [TEAM + SERVICES, team, { AWS_ENDPOINT_URL: "@env" }, "env"],
  [TEAM + IGNORING, team, { AWS_ENDPOINT_URL: "@env" }, AMAZON],
  [TEAM + IGNORING, team, { [IGNORE]: "false" }, "team"],
  [TEAM, team, { [IGNORE]: "true", AWS_ENDPOINT_URL: "@env" }, AMAZON],
  [TEAM, team, { [IGNORE]: "true", AWS_ENDPOINT_URL_S3: "@own" }, "own"],
  ['[ profile  team ] # note\r\nENDPOINT_URL: "@quoted" ; note\r\n', team, {}, "quoted"],
  ["[profile team]\n  region = x\n  endpoint_url = @indented\n", team, {}, "indented"],
])("with %j, %j and %j the state goes to %s", async (config, settings, env, expected) => {
  expect(await destination(config, settings, env)).toBe(expected);
});

test("a missing profile is an error, even where it is not needed for keys", async () => {
  await expect(destination(DEFAULT, team)).rejects.toThrow("names one that is in neither");
});

test("an endpoint in the credentials file is used, outranked or refused, but never passed over for Amazon", async () => {
  const credentials = "[team]\nendpoint_url = @keys\n";
  expect(await destination("", team, {}, credentials)).toBe("keys");
  expect(await destination(TEAM, team, {}, credentials)).toBe("team");
  await expect(destination("[profile team]\n", team, {}, credentials)).rejects.toThrow("Move it to");
});
