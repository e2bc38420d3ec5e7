import type { Provisioner } from "@planwalk/providers";
import type { ProvisionerHost } from "./arguments.ts";
import { file } from "./file.ts";
import { localExec } from "./local-exec.ts";
import { remoteExec } from "./remote-exec.ts";

/** Looks up `local-exec`, `remote-exec` and `file` by name. */
export function builtinProvisioners(host: ProvisionerHost): (type: string) => Provisioner | undefined {
  const provisioners = new Map([
    ["file", file(host)],
    ["local-exec", localExec(host)],
    ["remote-exec", remoteExec(host)],
  ]);
  return (type) => provisioners.get(type);
}
