// A stand-in for the organization "acme" in HCP Terraform or Terraform Enterprise, written from the published API.
import { createHash } from "node:crypto";
import { startHosts } from "./hosts.mjs";

const SERVICES = Object.fromEntries(["state.v2", "tfe.v2", "tfe.v2.1", "tfe.v2.2"].map((id) => [id, "/api/v2/"]));

const refusal = (status, detail) => [status, { errors: [{ status: `${status}`, title: detail, detail }] }];
const NOT_FOUND = refusal(404, "not found");
const shown = ({ id, type, attributes }) => ({ id, type, attributes });
const one = (record, status = 200) => (record ? [status, { data: shown(record) }] : NOT_FOUND);
const tagsIn = (data = []) => data.map(({ attributes: { name, key, value } }) => name ?? `${key}=${value}`);

/** A page has one record, so that a client must turn them. */
function pageOf(records, query) {
  const page = Number(query["page[number]"] ?? 1);
  const pagination = { "current-page": page, "next-page": page < records.length ? page + 1 : null };
  const totals = { "total-pages": records.length || 1, "total-count": records.length };
  return [200, { data: records.slice(page - 1, page).map(shown), meta: { pagination: { ...pagination, ...totals } } }];
}

function isFound({ attributes, tags, project }, query) {
  const pair =
    query["filter[tagged][0][key]"] && `${query["filter[tagged][0][key]"]}=${query["filter[tagged][0][value]"]}`;
  return (
    attributes.name.includes(query["search[name]"] ?? "") &&
    (query["filter[project][id]"] ?? project) === project &&
    ((query["search[tags]"] ?? pair)?.split(",") ?? []).every((tag) => tags.includes(tag))
  );
}

function setLock(workspace, locked) {
  if (workspace.attributes.locked === locked) return refusal(409, locked ? "already locked" : "already unlocked");
  workspace.attributes.locked = locked;
  return one(workspace);
}

function addVersion(workspace, given) {
  const last = !given.force && workspace.versions.at(-1);
  // This is how a server that takes no separate uploads tells Terraform so.
  if (!given.state) return refusal(422, "param is missing or the value is empty: state");
  const state = Buffer.from(given.state, "base64");
  if (!workspace.attributes.locked) return refusal(409, "The workspace must be locked");
  if (createHash("md5").update(state).digest("hex") !== given.md5) return refusal(412, "Wrong hash");
  if (last && (given.lineage !== last.lineage || given.serial <= last.serial)) return refusal(409, "Not a successor");
  workspace.versions.push({ ...given, state });
  return one(currentVersion(workspace), 201);
}

function currentVersion({ id, versions }) {
  const attributes = { "hosted-state-download-url": `https://hcp.test/api/v2/workspaces/${id}/download` };
  return versions.length > 0 && { id: `sv-${versions.length}`, type: "state-versions", attributes };
}

export async function startHcp(atEnd) {
  const workspaces = new Map();
  const projects = [];

  function add(name, { tags = [], project, ...given } = {}) {
    const attributes = { name, "terraform-version": "latest", "execution-mode": "local", locked: false, ...given };
    workspaces.set(name, { id: `ws-${name}`, type: "workspaces", attributes, tags, project, versions: [] });
    return workspaces.get(name);
  }

  function create({ attributes, relationships: { tags, "tag-bindings": bindings, project } = {} }) {
    const membership = { tags: tagsIn((tags ?? bindings)?.data), project: project?.data?.id };
    return one(add(attributes.name, { "execution-mode": "remote", ...attributes, ...membership }), 201);
  }

  const routes = {
    "GET ping": () => [204],
    "GET acme/entitlement-set": () => one({ id: "org", type: "entitlement-sets", attributes: { operations: true } }),
    "GET acme/projects": ({ query }) => pageOf(projects, query),
    "POST acme/projects": ({ data }) => one(projects[projects.push({ ...data, id: `prj-${projects.length}` }) - 1]),
    "GET acme/workspaces": ({ query }) =>
      pageOf(
        [...workspaces.values()].filter((one) => isFound(one, query)),
        query,
      ),
    "POST acme/workspaces": ({ data }) => create(data),
    "GET *": ({ workspace }) => one(workspace),
    "PATCH *": ({ workspace }) => one(workspace),
    "DELETE *": ({ workspace }) => workspaces.delete(workspace.attributes.name) && [204],
    "POST */relationships/tags": ({ workspace, data }) => workspace.tags.push(...tagsIn(data)) && [204],
    "POST */actions/lock": ({ workspace }) => setLock(workspace, true),
    "POST */actions/unlock": ({ workspace }) => setLock(workspace, false),
    "POST */actions/force-unlock": ({ workspace }) => setLock(workspace, false),
    "POST */state-versions": ({ workspace, data }) => addVersion(workspace, data.attributes),
    "GET */current-state-version": ({ workspace }) => one(currentVersion(workspace)),
    "GET */download": ({ workspace }) => [
      302,
      undefined,
      { location: `https://archive.test/${workspace.attributes.name}` },
    ],
  };

  function api({ method, url, query, headers, body }) {
    if (url.pathname === "/.well-known/terraform.json") return [200, SERVICES];
    if (headers.authorization !== "Bearer dummy") return refusal(401, "unauthorized");
    const path = url.pathname.replace(/^\/api\/v2\/(organizations\/)?/, "");
    const [named, name] = /^(?:acme\/workspaces\/|workspaces\/ws-)([^/]+)/.exec(path) ?? [];
    const workspace = workspaces.get(name);
    const route = routes[`${method} ${workspace ? path.replace(named, "*") : path}`];
    const [status, content, more] =
      route?.({ workspace, query, data: JSON.parse(`${body}` || "{}")?.data }) ?? NOT_FOUND;
    return [status, content, { "content-type": "application/vnd.api+json", "tfp-api-version": "2.6", ...more }];
  }

  const archive = ({ url }) => [200, workspaces.get(url.pathname.slice(1)).versions.at(-1).state];
  const hosts = await startHosts({ "hcp.test": api, "archive.test": archive }, atEnd);
  return Object.assign(hosts, {
    workspaces,
    add,
    settings: { hostname: "hcp.test", organization: "acme", token: "dummy" },
  });
}
