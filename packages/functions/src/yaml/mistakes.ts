import { FunctionError } from "@planwalk/hcl";
import { RefusalError } from "@planwalk/hcl/internal";

// These give only the line, since the document may be a secret.

const lineAt = (source: string, offset: number) => source.slice(0, offset).split("\n").length;

export function mistake(source: string, offset: number, reason: string): FunctionError {
  return new FunctionError(`on line ${lineAt(source, offset)} of the YAML, ${reason}`);
}

/** For what Terraform reads in its own way, so that the library's reading would be a wrong value. */
export function oddity(source: string, offset: number): RefusalError {
  const line = lineAt(source, offset);
  return new RefusalError(`line ${line} of the YAML has an oddity that Planwalk does not read as Terraform does`);
}
