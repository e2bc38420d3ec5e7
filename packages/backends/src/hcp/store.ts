import { thisUser } from "../lock-record.ts";
import type { StateStore } from "../store.ts";
import { accepted } from "./api.ts";
import type { Organization, RemoteWorkspace } from "./organization.ts";
import { Versions } from "./versions.ts";

export interface Hosting {
  readonly host: string;
  readonly organization: Organization;
  /** Whether a workspace whose runs belong on the server may be used all the same. */
  readonly ignoresExecutionMode: boolean;
}

/** A workspace that does not exist has no state, and is created when it is first locked. */
export function hcpStore({ host, organization, ignoresExecutionMode }: Hosting, name: string): StateStore {
  const { api } = organization;
  const lockId = `${organization.name}/${name}`;
  const versions = new Versions(api);
  let known: RemoteWorkspace | undefined;

  async function find(): Promise<RemoteWorkspace | undefined> {
    const found = known ?? (await organization.find(name));
    const mode = found?.attributes["execution-mode"];
    if (found && mode !== "local" && !ignoresExecutionMode) {
      throw new Error(
        `the workspace's execution mode is "${mode}", and Planwalk runs only on this machine. In the workspace's general settings choose the mode "Local", and give its variables and credentials here`,
      );
    }
    known = found;
    return found;
  }

  async function findOrCreate(): Promise<RemoteWorkspace> {
    known = (await find()) ?? (await organization.create(name));
    return known;
  }

  const act = ({ id }: RemoteWorkspace, action: string, body?: object) =>
    api.ask("POST", `workspaces/${id}/actions/${action}`, body);

  return {
    name: `${host}/${lockId}`,
    address: `https://${host}/${lockId}`,
    async read() {
      const workspace = await find();
      return workspace && versions.read(workspace);
    },
    write: async (text) => versions.add(await findOrCreate(), text),
    async tryLock(operation) {
      const workspace = await findOrCreate();
      const reply = await act(workspace, "lock", { reason: `Planwalk: ${operation} by ${thisUser()}` });
      if (reply.status === 409) return { locked: false, holder: `another run or user (ID ${lockId})` };
      accepted(reply);
      return {
        locked: true,
        async release() {
          const reply = await act(workspace, "unlock");
          // A workspace is deleted under its lock.
          if (reply.status !== 404) accepted(reply);
        },
      };
    },
    async forceUnlock(id) {
      if (id !== lockId) throw new Error(`the ID of this workspace's lock is ${lockId}`);
      const workspace = await organization.find(name);
      if (!workspace) throw new Error("there is no such workspace");
      accepted(await act(workspace, "force-unlock"));
    },
  };
}
