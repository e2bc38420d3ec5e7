import { type Api, accepted, dataIn, listOf, type Resource } from "./api.ts";

export type RemoteWorkspace = Resource<{ readonly name: string; readonly "execution-mode": string }>;

/** Names alone, or keys with their values. */
export type Tags = readonly string[] | Readonly<Record<string, string>>;

/** What marks a workspace as one of this configuration's. A new one is given all of it. */
export interface Membership {
  readonly tags?: Tags;
  readonly project?: string;
}

export class Organization {
  readonly name: string;
  readonly api: Api;
  readonly #membership: Membership;
  readonly #path: string;

  constructor(name: string, api: Api, membership: Membership) {
    this.name = name;
    this.api = api;
    this.#membership = membership;
    this.#path = `organizations/${encodeURIComponent(name)}`;
  }

  async find(name: string): Promise<RemoteWorkspace | undefined> {
    const reply = await this.api.ask("GET", `${this.#path}/workspaces/${encodeURIComponent(name)}`);
    if (reply.status !== 404) return dataIn(reply);
    await this.#checkAccess();
    return undefined;
  }

  /** Of the members that have `part` in their names. */
  async names(part = ""): Promise<readonly string[]> {
    await this.#checkAccess();
    const project = await this.#findProject();
    if (this.#membership.project && !project) return [];
    const query = {
      ...tagFilter(this.#membership.tags),
      ...(part && { "search[name]": part }),
      ...(project && { "filter[project][id]": project.id }),
    };
    const found = await listOf<{ name: string }>(this.api, `${this.#path}/workspaces`, query);
    return found.flatMap(({ attributes }) => attributes.name ?? []);
  }

  /** It executes locally, whatever the organization's default is. */
  async create(name: string): Promise<RemoteWorkspace> {
    const { tags } = this.#membership;
    const project = (await this.#findProject()) ?? (await this.#createProject());
    const data = {
      type: "workspaces",
      attributes: {
        name,
        "execution-mode": "local",
        "setting-overwrites": { "execution-mode": true, "agent-pool": true },
      },
      relationships: {
        ...(tags && { [isNames(tags) ? "tags" : "tag-bindings"]: { data: tagResources(tags) } }),
        ...(project && { project: { data: { type: "projects", id: project.id } } }),
      },
    };
    return dataIn(await this.api.ask("POST", `${this.#path}/workspaces`, { data }));
  }

  /** Gives an existing workspace the tags. */
  async adopt({ id }: RemoteWorkspace): Promise<void> {
    const { tags } = this.#membership;
    if (!tags) return;
    const [method, path] = isNames(tags) ? ["POST", "relationships/tags"] : ["PATCH", "tag-bindings"];
    accepted(await this.api.ask(method, `workspaces/${id}/${path}`, { data: tagResources(tags) }));
  }

  /** The API answers "not found" for what a token may not see, which must not pass for an empty state. */
  async #checkAccess(): Promise<void> {
    const reply = await this.api.ask("GET", `${this.#path}/entitlement-set`);
    if (reply.status === 404) throw new Error(`there is no organization "${this.name}" that the token may use`);
    accepted(reply);
  }

  async #findProject(): Promise<Resource<object> | undefined> {
    const { project } = this.#membership;
    if (!project) return undefined;
    const found = await listOf<{ name: string }>(this.api, `${this.#path}/projects`, { "filter[names]": project });
    return found.find(({ attributes }) => attributes.name === project);
  }

  async #createProject(): Promise<Resource<object> | undefined> {
    const { project: name } = this.#membership;
    if (!name) return undefined;
    return dataIn(
      await this.api.ask("POST", `${this.#path}/projects`, { data: { type: "projects", attributes: { name } } }),
    );
  }
}

function isNames(tags: Tags): tags is readonly string[] {
  return Array.isArray(tags);
}

function tagResources(tags: Tags): object[] {
  if (isNames(tags)) return tags.map((name) => ({ type: "tags", attributes: { name } }));
  return Object.entries(tags).map(([key, value]) => ({ type: "tag-bindings", attributes: { key, value } }));
}

function tagFilter(tags: Tags = {}): Record<string, string> {
  if (isNames(tags)) return { "search[tags]": tags.join(",") };
  const pairs = Object.entries(tags).flatMap(([key, value], at) => [
    [`filter[tagged][${at}][key]`, key],
    [`filter[tagged][${at}][value]`, value],
  ]);
  return Object.fromEntries(pairs);
}
