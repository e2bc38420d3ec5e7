// A throwaway stand-in for S3, DynamoDB and STS on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, HOST } from "./free-port.mjs";
import { motoPythonPath } from "./locations.mjs";

const SKIPPED = ["credentials_validation", "metadata_api_check", "region_validation", "requesting_account_id"];

// An answer's head and body must leave in one write. Between two, Terraform's AWS client may close the connection
// and ask again, and is then refused by the lock that it has just taken.
const SERVER = `
import moto.server, werkzeug.serving
werkzeug.serving.WSGIRequestHandler.wbufsize = -1
moto.server.main()`;

/** It has the bucket "states" and the lock table "locks". `settings` lead an s3 backend to it and to nothing else. */
export async function startMoto() {
  const port = await freePort();
  const server = spawn(motoPythonPath, ["-c", SERVER, "-H", HOST, "-p", String(port)], { stdio: "ignore", env: {} });
  const url = `http://${HOST}:${port}`;
  const succeeds = (path, init) =>
    fetch(url + path, init).then(
      (response) => response.ok,
      () => false,
    );
  while (!(await succeeds("/states", { method: "PUT" }))) {
    if (server.exitCode !== null) throw new Error("moto did not start.");
    await sleep(100);
  }
  await succeeds("/", {
    method: "POST",
    headers: {
      "Content-Type": "application/x-amz-json-1.0",
      "X-Amz-Target": "DynamoDB_20120810.CreateTable",
      Authorization: "AWS4-HMAC-SHA256 Credential=dummy/20200101/us-east-1/dynamodb/aws4_request",
    },
    body: JSON.stringify({
      TableName: "locks",
      BillingMode: "PAY_PER_REQUEST",
      KeySchema: [{ AttributeName: "LockID", KeyType: "HASH" }],
      AttributeDefinitions: [{ AttributeName: "LockID", AttributeType: "S" }],
    }),
  });
  return {
    url,
    settings: {
      bucket: "states",
      region: "us-east-1",
      access_key: "dummy",
      secret_key: "dummy",
      use_path_style: true,
      endpoints: { s3: url, sts: url, iam: url, dynamodb: url, sso: url },
      ...Object.fromEntries(SKIPPED.map((check) => [`skip_${check}`, true])),
    },
    async stop() {
      if (server.kill("SIGKILL")) await once(server, "exit");
    },
  };
}
