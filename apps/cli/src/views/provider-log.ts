import { isJsonObject, parseJson } from "@planwalk/values/internal";

export interface LogEntry {
  readonly level: string;
  readonly message: string;
  readonly module?: string;
  readonly fields?: Readonly<Record<string, unknown>>;
}

const LEVEL = /\[(TRACE|DEBUG|INFO|WARN|ERROR)\]/;

/** A provider logs in JSON through its SDK, and as text through Go's own logger. */
export function providerEntry(source: string, line: string): LogEntry {
  const module = `provider.${source.slice(source.lastIndexOf("/") + 1)}`;
  const json = line.startsWith("{") ? parseJson(line) : undefined;
  if (!json?.ok || !isJsonObject(json.value))
    return { module, level: LEVEL.exec(line)?.[1]?.toLowerCase() ?? "debug", message: line };
  const { "@level": level = "debug", "@message": message = "", ...rest } = json.value;
  const fields = Object.fromEntries(Object.entries(rest).filter(([name]) => !name.startsWith("@")));
  return { module, level: `${level}`, message: `${message}`, fields };
}
