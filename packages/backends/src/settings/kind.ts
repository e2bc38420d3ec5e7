import type { StatePaths } from "../local/file-store.ts";
import type { Backend } from "../store.ts";
import type { Given, Shape } from "./shape.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Surroundings {
  /** The folder that relative paths start from. */
  readonly dir: string;
  readonly env: Environment;
  readonly paths?: StatePaths;
  /** What the user's CLI configuration says about a host, for `cloud` and `remote`. */
  readonly hostSettings?: (
    host: string,
  ) => Promise<{ readonly services?: Readonly<Record<string, string>>; token(): Promise<string | undefined> }>;
  /** True if states are only taken from here, so it does not matter where their workspaces' runs execute. */
  readonly isOnlySource?: boolean;
}

/** One type of backend. */
export interface Kind<S extends Shape = Shape> {
  readonly shape: S;
  /** The environment variables that stand in for a setting, the preferred one first. */
  readonly variables?: { readonly [Name in keyof S]?: readonly string[] };
  /** Connects to nothing. Throws a `BadSetting` for what the shape alone does not rule out. */
  open(settings: Given<S>, surroundings: Surroundings): Backend;
}

/** The message never quotes the value, which may be a secret. */
export class BadSetting extends Error {
  readonly setting: string;

  constructor(setting: string, problem: string) {
    super(`"${setting}" ${problem}.`);
    this.setting = setting;
  }
}

export function required(name: string, value: string | undefined): string {
  if (!value) throw new BadSetting(name, "is required");
  return value;
}

export function count(name: string, value: number | undefined, otherwise: number): number {
  if (value === undefined) return otherwise;
  if (!Number.isSafeInteger(value) || value < 0) throw new BadSetting(name, "must be a whole number, 0 or more");
  return value;
}

export function webAddress(name: string, text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new BadSetting(name, "must be an http or https URL");
  return url;
}
