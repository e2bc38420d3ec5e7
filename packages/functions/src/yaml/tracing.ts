type Environment = Record<string, string | undefined>;

/** On Node, the library prints all that it parses when one of these is set, and a machine may set them for other reasons. */
const SWITCHES = ["LOG_STREAM", "LOG_TOKENS"];

/** Hides the switches from synchronous work, since a document may be a secret. */
export function withoutTracing<T>(work: () => T): T {
  const env = (globalThis as { process?: { env?: Environment } }).process?.env ?? {};
  const hidden = SWITCHES.filter((name) => env[name]).map((name) => [name, env[name]] as const);
  for (const [name] of hidden) env[name] = "";
  try {
    return work();
  } finally {
    for (const [name, setting] of hidden) env[name] = setting;
  }
}
