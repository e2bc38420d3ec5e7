import { existsSync, readFileSync, statSync } from "node:fs";
import { messageOf } from "@planwalk/diagnostics/internal";
import { filePath } from "../remote/file-path.ts";
import { BadSetting, type Surroundings } from "../settings/kind.ts";
import { parseIni, type Section } from "./ini.ts";
import type { Settings } from "./settings.ts";

/** The profile in use, in the files that AWS's tools share. It counts even where the keys come from elsewhere. */
export interface Profile {
  /** Absent if none was asked for, which means "default". */
  readonly name: string | undefined;
  readonly credentialsFile: string;
  readonly configFile: string;
  readonly properties: Section;
  /** The section that its `services` names. */
  readonly services: Section;
  /** Its section of the credentials file, if that gives only keys because the config file has the profile too. */
  readonly outranked: Section | undefined;
  /** What both files say of a profile, this one or another. */
  merged(name: string): Section;
}

export function profileOf(settings: Settings, surroundings: Surroundings): Profile {
  const { env } = surroundings;
  const name = settings.profile || env.AWS_PROFILE || env.AWS_DEFAULT_PROFILE || undefined;
  const givenCredentials = settings.shared_credentials_files?.[0] || settings.shared_credentials_file;
  const credentialsFile = filePath(
    givenCredentials || env.AWS_SHARED_CREDENTIALS_FILE || "~/.aws/credentials",
    surroundings,
  );
  const configFile = filePath(
    settings.shared_config_files?.[0] || env.AWS_SHARED_CONFIG_FILE || env.AWS_CONFIG_FILE || "~/.aws/config",
    surroundings,
  );

  const config = sectionsIn(configFile);
  const wanted = name ?? "default";
  const credentials = sectionsIn(credentialsFile);
  const configOf = (name: string) =>
    config.get(`profile ${name}`) ?? (name === "default" ? config.get(name) : undefined);
  const inConfig = configOf(wanted);
  const inCredentials = credentials.get(wanted);
  const properties = inConfig ?? inCredentials;
  // Going on without it would reach Amazon, where the profile might have named another server.
  if (name !== undefined && !properties) {
    throw new BadSetting("profile", `or AWS_PROFILE names one that is in neither ${configFile} nor ${credentialsFile}`);
  }
  const services = config.get(`services ${properties?.get("services") ?? ""}`);
  return {
    name,
    credentialsFile,
    configFile,
    properties: properties ?? new Map(),
    services: services ?? new Map(),
    outranked: inConfig && inCredentials,
    merged: (name) => new Map([...(configOf(name) ?? []), ...(credentials.get(name) ?? [])]),
  };
}

function sectionsIn(path: string): ReadonlyMap<string, Section> {
  // A container often has a home that its user cannot enter, and AWS's tools take that for no file too.
  if (!existsSync(path) || statSync(path).isDirectory()) return new Map();
  try {
    return parseIni(readFileSync(path, "utf8"));
  } catch (thrown) {
    throw new BadSetting("profile", `may have its server in ${path}, which cannot be read (${messageOf(thrown)})`);
  }
}
