import { isJsonObject, parseJson, stringifyJson } from "@planwalk/values/internal";
import { md5Of } from "../digest.ts";
import { jsonIn } from "../remote/json-in.ts";
import { stateText } from "../state-text.ts";
import { type Api, accepted, dataIn, type Resource } from "./api.ts";
import type { RemoteWorkspace } from "./organization.ts";

interface Descent {
  readonly serial: number;
  readonly lineage: string;
}

const CONFLICT = 409;

/** The state versions of one workspace, as one run sees them. */
export class Versions {
  readonly #api: Api;
  #latest: Partial<Descent> | undefined;
  /** The digests of what was sent and not confirmed. Any of them may have arrived. */
  readonly #unconfirmed = new Set<string>();

  constructor(api: Api) {
    this.#api = api;
  }

  async read(workspace: RemoteWorkspace): Promise<string | undefined> {
    const body = await this.#current(workspace);
    this.#latest = body && descentOf(body);
    return body && stateText(body);
  }

  async add(workspace: RemoteWorkspace, text: string): Promise<void> {
    const bytes = Buffer.from(text);
    const { serial, lineage } = descentOf(bytes);
    const attributes = {
      serial,
      lineage,
      md5: md5Of(bytes),
      state: bytes.toString("base64"),
      "json-state-outputs": outputsIn(text),
    };
    const post = (force: boolean) =>
      this.#api.ask("POST", `workspaces/${workspace.id}/state-versions`, {
        data: { type: "state-versions", attributes: { ...attributes, force } },
      });
    // The server's check of descent stays on, unless this run knowingly replaces what it read, as `state push -force` does.
    const latest = this.#latest;
    const replaces = latest !== undefined && (latest.lineage !== lineage || Number(serial) <= Number(latest.serial));
    this.#unconfirmed.add(attributes.md5);
    const reply = await post(replaces);
    const conflicting = reply.status === CONFLICT && (await this.#current(workspace));
    accepted(conflicting && this.#unconfirmed.has(md5Of(conflicting)) ? await post(true) : reply);
    this.#unconfirmed.clear();
    this.#latest = { serial, lineage };
  }

  async #current({ id, relationships }: RemoteWorkspace): Promise<Buffer | undefined> {
    const reply = await this.#api.ask("GET", `workspaces/${id}/current-state-version`);
    if (reply.status === 404 && !relationships?.["current-state-version"]?.data) return undefined;
    const version = reply.status === 404 ? undefined : dataIn<Resource<{ "hosted-state-download-url": string }>>(reply);
    const address = version?.attributes["hosted-state-download-url"];
    if (!address) throw new Error("the workspace has a state, but the token may not read it");
    return this.#api.download(address);
  }
}

function descentOf(body: Buffer): Partial<Descent> {
  const { serial, lineage } = jsonIn<Descent>(body) ?? {};
  return { serial, lineage };
}

/** The server shows these, and Terraform's `output` asks for them in place of the state. */
function outputsIn(text: string): string {
  const state = parseJson(text);
  const outputs = state.ok && isJsonObject(state.value) ? state.value.outputs : undefined;
  return Buffer.from(stringifyJson(outputs ?? {})).toString("base64");
}
