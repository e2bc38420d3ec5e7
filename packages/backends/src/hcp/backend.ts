// The `cloud` block and the `remote` backend speak to one API, and differ in how they name workspaces.
import { BadSetting, type Kind, required, type Surroundings, webAddress } from "../settings/kind.ts";
import type { Given } from "../settings/shape.ts";
import { type Backend, DEFAULT_WORKSPACE, type StateStore } from "../store.ts";
import { accepted, apiOf } from "./api.ts";
import { type Membership, Organization, type Tags } from "./organization.ts";
import { type Hosting, hcpStore } from "./store.ts";

const account = { hostname: "string", organization: "string", token: "string" } as const;
const remoteShape = { ...account, workspaces: { name: "string", prefix: "string" } } as const;
const cloudShape = { ...account, workspaces: { name: "string", project: "string", tags: "any" } } as const;

export const remoteKind: Kind<typeof remoteShape> = {
  shape: remoteShape,
  open(settings, surroundings) {
    const { name, prefix = "" } = settings.workspaces ?? {};
    if (!name === !prefix) throw new BadSetting("workspaces", 'needs "name" or "prefix", and not both');
    const hosting = hostingOf(settings, {}, surroundings);
    return name ? oneWorkspace(hosting, name, DEFAULT_WORKSPACE) : manyWorkspaces(hosting, prefix);
  },
};

export const cloudKind: Kind<typeof cloudShape> = {
  shape: cloudShape,
  variables: { hostname: ["TF_CLOUD_HOSTNAME"], organization: ["TF_CLOUD_ORGANIZATION"] },
  open(settings, surroundings) {
    const { TF_WORKSPACE, TF_CLOUD_PROJECT } = surroundings.env;
    const { name: written, project } = settings.workspaces ?? {};
    const tags = tagsIn(settings.workspaces?.tags);
    const name = written || (tags ? undefined : TF_WORKSPACE);
    if (!name === !tags) throw new BadSetting("workspaces", 'needs "name" or "tags", and not both');
    const hosting = hostingOf(settings, { tags, project: project || TF_CLOUD_PROJECT }, surroundings);
    return name ? oneWorkspace(hosting, name, name) : manyWorkspaces(hosting, "");
  },
};

function tagsIn(given: unknown): Tags | undefined {
  if (given === undefined) return undefined;
  const parts = typeof given === "object" && given !== null ? Object.values(given) : [undefined];
  if (parts.some((part) => typeof part !== "string"))
    throw new BadSetting("workspaces.tags", "must be a list or a map of strings");
  return parts.length > 0 ? (given as Tags) : undefined;
}

function hostingOf(settings: Given<typeof account>, membership: Membership, surroundings: Surroundings): Hosting {
  const hostname = settings.hostname || "app.terraform.io";
  if (/[/@?#]/.test(hostname)) throw new BadSetting("hostname", "must be a host's name, not a URL");
  const url = webAddress("hostname", `https://${hostname}`);
  const api = apiOf(url, settings.token, surroundings);
  return {
    host: url.host,
    organization: new Organization(required("organization", settings.organization), api, membership),
    ignoresExecutionMode: surroundings.isOnlySource === true || !!surroundings.env.TF_FORCE_LOCAL_BACKEND,
  };
}

function oneWorkspace(hosting: Hosting, name: string, localName: string): Backend {
  const problem = `the settings name one workspace, "${name}". For more, use "prefix" or "tags"`;
  const refuse = () => Promise.reject(new Error(problem));
  return {
    hasOneWorkspace: true,
    lacksDefault: localName !== DEFAULT_WORKSPACE,
    // Terraform expects the workspace to be there in a folder that is initialised.
    async prepare() {
      if (!(await hosting.organization.find(name))) await hosting.organization.create(name);
    },
    store: (asked) =>
      [DEFAULT_WORKSPACE, localName].includes(asked) ? hcpStore(hosting, name) : noStore(hosting, asked, problem),
    workspaces: async () => [localName],
    create: refuse,
    remove: refuse,
  };
}

function manyWorkspaces(hosting: Hosting, prefix: string): Backend {
  const { organization } = hosting;
  const problem = 'with "prefix" or "tags" there is no default workspace. Select another, or create one';
  return {
    lacksDefault: true,
    store: (name) =>
      name === DEFAULT_WORKSPACE ? noStore(hosting, prefix + name, problem) : hcpStore(hosting, prefix + name),
    async workspaces() {
      const names = (await organization.names(prefix)).filter((name) => name.startsWith(prefix) && name !== prefix);
      return names.map((name) => name.slice(prefix.length)).sort();
    },
    async create(name) {
      if (name === DEFAULT_WORKSPACE) throw new Error(problem);
      const existing = await organization.find(prefix + name);
      await (existing ? organization.adopt(existing) : organization.create(prefix + name));
    },
    async remove(name) {
      const workspace = await organization.find(prefix + name);
      if (workspace) accepted(await organization.api.ask("DELETE", `workspaces/${workspace.id}`));
    },
  };
}

function noStore(hosting: Hosting, workspace: string, problem: string): StateStore {
  const { name, address } = hcpStore(hosting, workspace);
  const refuse = () => Promise.reject(new Error(problem));
  return { name, address, read: refuse, write: refuse };
}
