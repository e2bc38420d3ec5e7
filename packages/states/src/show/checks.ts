import { parseConfigAddress, parseInstanceAddress } from "@planwalk/addrs/internal";
import { compareStrings, type JsonObject } from "@planwalk/values/internal";
import type { CheckResult } from "../state.ts";

/** Splits `module.m["k"].output.name`, and its like for checks and variables. Names hold no dots. */
function splitNamed(address: string): { module: string; name: string } {
  const parts = address.split(".");
  return { module: parts.slice(0, -2).join("."), name: parts.at(-1) ?? "" };
}

function blockAddress({ kind, configAddress }: CheckResult): JsonObject {
  const parsed = kind === "resource" ? parseConfigAddress(configAddress) : undefined;
  const resource = parsed?.ok ? parsed.value.resource : undefined;
  const { module, name } = splitNamed(configAddress);
  const moduleText = parsed?.ok ? parsed.value.module.text : module;
  return {
    kind: kind === "output" ? "output_value" : kind,
    ...(resource && { mode: resource.mode }),
    ...(moduleText !== "" && { module: moduleText }),
    name,
    to_display: configAddress,
    ...(resource && { type: resource.type }),
  };
}

function objectAddress(kind: CheckResult["kind"], address: string): JsonObject {
  const parsed = kind === "resource" ? parseInstanceAddress(address) : undefined;
  const key = parsed?.ok ? parsed.value.key : undefined;
  const module = parsed?.ok ? parsed.value.module.text : splitNamed(address).module;
  return {
    ...((typeof key === "string" || typeof key === "number") && { instance_key: key }),
    ...(module !== "" && { module }),
    to_display: address,
  };
}

export function checksToJson(checks: readonly CheckResult[]): JsonObject[] {
  return checks
    .toSorted((a, b) => compareStrings(a.configAddress, b.configAddress))
    .map((check) => {
      const instances = check.objects
        .toSorted((a, b) => compareStrings(a.address, b.address))
        .map(({ address, status, failureMessages }) => ({
          address: objectAddress(check.kind, address),
          status,
          ...(failureMessages.length > 0 && {
            problems: failureMessages.toSorted(compareStrings).map((message) => ({ message })),
          }),
        }));
      return { address: blockAddress(check), status: check.status, ...(instances.length > 0 && { instances }) };
    });
}
