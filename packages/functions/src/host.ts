/**
 * All that the built-in functions know of the world. Paths use `/`, and relative ones start at the root module's
 * folder. A file method that fails for any reason but absence throws an `Error` with a plain message.
 */
export interface FunctionHost {
  /** Gives `undefined` if there is no such file. */
  readFile(path: string): Uint8Array | undefined;
  /** Follows symbolic links. */
  fileKind(path: string): "file" | "directory" | "other" | undefined;
  /** The names in a directory, in any order. */
  listDirectory(path: string): readonly string[];
  readonly workingDirectory: string;
  readonly homeDirectory: string | undefined;
  /** Whose functions these are. By default Terraform's. */
  readonly dialect?: "terraform" | "opentofu";
  /** How many of OpenTofu's templates may lie inside each other. By default 1024. */
  readonly templateDepth?: number;
  now(): Date;
  randomBytes(count: number): Uint8Array;
  /** For a host that can hash faster than JavaScript does, which counts for archives of many megabytes. */
  digest?(algorithm: Algorithm, bytes: Uint8Array): Uint8Array | undefined;
}

export type Algorithm = "md5" | "sha1" | "sha256" | "sha512";
