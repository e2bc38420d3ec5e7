import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { startGoogle } from "../../../../tooling/testing/clouds/google.mjs";
import { startMoto } from "../../../../tooling/testing/moto.mjs";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { project } from "../testing/project.ts";

const moduleText = (name: string) => `output "name" { value = "${name}" }`;
const archiveOf = (name: string) =>
  execFileSync("tar", ["-cz", "net"], { cwd: project({ "net/main.tf": moduleText(name) }).dir });

/** The name that the installed module gives, or else the error. */
async function installed(source: string, env: Record<string, string>): Promise<string> {
  const { dir, planwalk } = project({
    "main.tf": `module "m" { source = "${source}" }\noutput "name" { value = module.m.name }`,
  });
  const { exit, stderr } = await planwalk("init", { env: { HOME: dir, ...env } });
  if (exit !== 0) return stderr.replace(/\s+/g, " ");
  await planwalk("apply -auto-approve");
  return (await planwalk("output -raw name")).stdout;
}

test("a module comes from Cloud Storage, as an archive or as a folder", async () => {
  const google = await startGoogle();
  const env = {
    ...google.env,
    STORAGE_EMULATOR_HOST: "https://storage.google.test",
    GOOGLE_OAUTH_ACCESS_TOKEN: "dummy",
  };
  const bucket = "www.googleapis.com/storage/v1/states";
  google.put("net.tgz", archiveOf("archive"));
  google.put("net/main.tf", moduleText("folder"));
  google.put("net-old/main.tf", moduleText("neighbour"));
  google.put("out/../../main.tf", moduleText("escaped"));
  expect(await installed(`gcs::https://${bucket}/net.tgz//net`, env)).toBe("archive");
  expect(await installed(`${bucket}/net`, env)).toBe("folder");
  expect(await installed(`${bucket}/net.tgz?checksum=md5:${"0".repeat(32)}`, env)).toContain(
    "does not have the checksum",
  );
  expect(await installed(`${bucket}/absent`, env)).toMatch(/main.tf.*nothing under "absent\/"/);
  expect(await installed(`${bucket}/out`, env)).toContain("outside");
  expect(await installed(`${bucket}/net`, { ...env, GOOGLE_OAUTH_ACCESS_TOKEN: "expired" })).toContain("status 401");
});

testWith(["moto"], "a module comes from S3, as an archive or as a folder", async () => {
  const { url, stop } = await startMoto();
  onTestFinished(stop);
  const put = (key: string, body: string | Buffer) =>
    fetch(`${url}/states/${key}`, { method: "PUT", body, headers: { "content-type": "application/octet-stream" } });
  await put("net.tgz", archiveOf("archive"));
  await put("net/main.tf", moduleText("folder"));
  const env = { AWS_ACCESS_KEY_ID: "dummy", AWS_SECRET_ACCESS_KEY: "dummy", AWS_EC2_METADATA_DISABLED: "true" };
  expect(await installed(`s3::${url}/states/net.tgz//net`, env)).toBe("archive");
  expect(await installed(`s3::${url}/states/net`, env)).toBe("folder");
  expect(await installed(`s3::${url}/states/absent.zip`, env)).toContain('no object "absent.zip"');
});
