import { unescape as percentDecoded } from "node:querystring";

/** The user and password of an address, as the value of a header. */
export function loginOf({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(percentDecoded(`${username}:${password}`)).toString("base64")}`;
}
