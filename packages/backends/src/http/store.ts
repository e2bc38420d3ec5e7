import { holderIn, lockRecord } from "../lock-record.ts";
import { addressOfUrl } from "../remote/address.ts";
import type { Reply } from "../remote/exchange.ts";
import { type LongStore, stateText } from "../state-text.ts";
import { type Call, type Connection, send } from "./send.ts";

export interface Routes {
  readonly update: Call;
  readonly lock?: Call;
  readonly unlock?: Call;
}

export function httpStore(connection: Connection, { update, lock, unlock }: Routes): LongStore {
  // The rest of an address may hold a password or a token.
  const name = update.url.origin + update.url.pathname;
  let heldId: string | undefined;

  const unlocked: LongStore = {
    takesBytes: true,
    name,
    address: addressOfUrl(update.url),
    async read() {
      const reply = await send(connection, { method: "GET", url: update.url });
      if (reply.status === 404 || reply.status === 204) return undefined;
      return stateText(accepted(reply, [200]).body) || undefined;
    },
    async write(text) {
      const url = new URL(update.url);
      if (heldId) url.searchParams.set("ID", heldId);
      accepted(await send(connection, { ...update, url }, text), [200, 201, 204]);
    },
  };
  if (!lock) return unlocked;

  return {
    ...unlocked,
    async tryLock(operation) {
      const id = globalThis.crypto.randomUUID();
      const record = lockRecord(id, operation, "");
      const reply = await send(connection, lock, record);
      const holder = holderIn(reply.body.toString());
      if (reply.status !== 409 && reply.status !== 423) accepted(reply, [200]);
      // The holder is this run if the answer to a first attempt was lost.
      else if (holder?.id !== id) return { locked: false, holder: holder?.description };
      heldId = id;
      return {
        locked: true,
        async release() {
          heldId = undefined;
          if (unlock) accepted(await send(connection, unlock, record), [200]);
        },
      };
    },
    async forceUnlock(id) {
      if (!unlock) throw new Error('the backend has no "unlock_address"');
      accepted(await send(connection, unlock, lockRecord(id, "force-unlock", "")), [200]);
    },
  };
}

/** The body of a refusal is not quoted, because a server may echo the request in it. */
function accepted(reply: Reply, statuses: readonly number[]): Reply {
  if (statuses.includes(reply.status)) return reply;
  const holder = holderIn(reply.body.toString());
  const isDenied = reply.status === 401 || reply.status === 403;
  const reason = isDenied ? "; check the user name and password" : holder && `; ${holder.description} holds the lock`;
  throw new Error(`the server answered with status ${reply.status}${reason ?? ""}`);
}
