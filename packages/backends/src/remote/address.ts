import { digestOf } from "../digest.ts";

/** The user and the password say who asks, not what for. A query may choose the state, but may also hold a token. */
export function addressOfUrl({ origin, pathname, search }: URL): string {
  return origin + pathname + (search && `?${digestOf(search)}`);
}
