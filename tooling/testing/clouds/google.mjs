// A stand-in for the Cloud Storage bucket "states" and for Google's token services, written from the published APIs.
import { createHash } from "node:crypto";
import { startHosts } from "./hosts.mjs";

const OBJECTS = /^(?:\/upload)?\/storage\/v1\/b\/([^/]+)\/o(?:\/([^/]+))?$/;
const KEY_DIGEST = "x-goog-encryption-key-sha256";

const refusal = (code, message) => [code, { error: { code, message } }];

function partsOf({ headers, body }) {
  const [, boundary] = /boundary="?([^";]+)/.exec(headers["content-type"]);
  const [, ...parts] = `\r\n${body.toString("latin1")}`.split(`\r\n--${boundary}`);
  return parts.map((part) => Buffer.from(part.slice(part.indexOf("\r\n\r\n") + 4), "latin1"));
}

export async function startGoogle(atEnd) {
  const objects = new Map();
  let generations = 1_700_000_000_000_000;
  const unmet = ({ ifGenerationMatch: wanted }, name) =>
    wanted && wanted !== (objects.get(name)?.generation ?? "0") && refusal(412, "A precondition failed.");

  function put(name, data, more) {
    objects.set(name, { data: Buffer.from(data), generation: `${++generations}`, ...more });
    return [200, { bucket: "states", name, generation: `${generations}` }];
  }

  function upload(request) {
    const { query, headers } = request;
    if (query.uploadType !== "multipart") return refusal(400, "Only multipart uploads are offered.");
    const [description, data] = partsOf(request);
    const { name, md5Hash } = JSON.parse(description);
    if (md5Hash && md5Hash !== createHash("md5").update(data).digest("base64")) return refusal(400, "Wrong hash.");
    return unmet(query, name) || put(name, data, { keyDigest: headers[KEY_DIGEST], kmsKeyName: query.kmsKeyName });
  }

  /** A page has one object, so that a client must turn them. */
  function list({ prefix = "", delimiter, pageToken = "" }) {
    const isListed = (name) => name.startsWith(prefix) && !(delimiter && name.includes(delimiter, prefix.length));
    const [name, more] = [...objects.keys()].filter((name) => isListed(name) && name > pageToken).sort();
    return [200, { items: name && [{ name }], nextPageToken: more && name }];
  }

  function onObject({ method, query, headers }, name) {
    const object = objects.get(name);
    if (!object || (query.generation ?? object.generation) !== object.generation)
      return refusal(404, `No such object: states/${name}`);
    if (method === "DELETE") return unmet(query, name) || (objects.delete(name) && [204]);
    if (query.alt === "json") return [200, { name, generation: object.generation }];
    if (object.keyDigest !== headers[KEY_DIGEST]) return refusal(400, "The encryption key is not the object's.");
    return [200, object.data, { "x-goog-generation": object.generation }];
  }

  function storage(request) {
    const { method, url, headers, query } = request;
    if (!google.accepts(headers.authorization?.replace("Bearer ", ""))) return refusal(401, "Invalid Credentials");
    // Terraform reads through the XML API, whose paths start with the bucket.
    const [, bucket, name] = OBJECTS.exec(url.pathname) ?? /^\/([^/]+)\/(.*)/.exec(url.pathname);
    if (bucket !== "states") return refusal(404, "The specified bucket does not exist.");
    if (name) return onObject(request, decodeURIComponent(name));
    return method === "POST" ? upload(request) : list(query);
  }

  const answers = {
    "storage.google.test": storage,
    "sts.google.test": ({ body }) => {
      const subject = new URLSearchParams(`${body}`).get("subject_token");
      return [200, { access_token: `for-${subject}`, token_type: "Bearer", expires_in: 3600 }];
    },
    "iamcredentials.google.test": ({ url }) => {
      const [, account] = /serviceAccounts\/(.*):generateAccessToken$/.exec(url.pathname);
      return [200, { accessToken: `as-${account}`, expireTime: "2999-01-01T00:00:00Z" }];
    },
  };
  const hosts = await startHosts(answers, atEnd);
  const endpoint = "https://storage.google.test/storage/v1/";
  const google = Object.assign(hosts, {
    objects,
    put,
    accepts: (token) => token === "dummy",
    settings: { bucket: "states", prefix: "team/app", access_token: "dummy", storage_custom_endpoint: endpoint },
  });
  return google;
}
