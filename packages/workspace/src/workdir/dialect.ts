import {
  compareVersions,
  DIALECTS,
  type Dialect,
  type DialectName,
  HOW_TO_SWITCH,
  isConfigFile,
  isTofuFile,
} from "@planwalk/configs/internal";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import type { Operation } from "../operation.ts";
import type { Workdir } from "./workdir.ts";

type Place = Pick<Workdir, "options" | "env" | "folder">;

interface Choice {
  readonly name: DialectName;
  /** The folder alone suggested OpenTofu, though it has files that Terraform would run. */
  readonly isGuess?: boolean;
  readonly problem?: Diagnostic;
}

const LOCK_FILE = ".terraform.lock.hcl";
/** A state of this version or a later one was not written by the OpenTofu that Planwalk implements. */
const PAST_OPENTOFU = "1.12.0";

function ambiguity(reason: string): Diagnostic {
  const detail = `${reason}, and the two would plan differently. Set PLANWALK_DIALECT, or the option dialect, to terraform or opentofu.`;
  return error("Terraform or OpenTofu?", detail);
}

function ownerOfLockFile({ folder }: Place): DialectName | undefined {
  const text = new TextDecoder().decode(folder.fileKind(LOCK_FILE) === "file" ? folder.readFile(LOCK_FILE) : undefined);
  if (/^#.*tofu/i.test(text)) return "opentofu";
  return (["terraform", "opentofu"] as const).find((name) => text.includes(`"${DIALECTS[name].dialect.registry}/`));
}

function choose(place: Place): Choice {
  const given = place.options.dialect ?? place.env.PLANWALK_DIALECT;
  if (given === "terraform" || given === "opentofu") return { name: given };
  if (given)
    return { name: "terraform", problem: error("Unknown dialect", "PLANWALK_DIALECT takes terraform or opentofu.") };
  const names = place.folder.listDirectory(".");
  const files = names.filter(isConfigFile);
  const lock = names.includes(LOCK_FILE) ? ownerOfLockFile(place) : undefined;
  if (lock !== "opentofu" && !files.some(isTofuFile)) return { name: "terraform" };
  const isGuess = files.length === 0 || !files.every(isTofuFile);
  const problem =
    isGuess && lock === "terraform" ? ambiguity("This folder has .tofu files, but Terraform's lock file") : undefined;
  return { name: "opentofu", isGuess, problem };
}

/** For use after `dialectOf` has had its say. */
export function dialectNameOf(place: Place): DialectName {
  return choose(place).name;
}

/** As the caller says, or else as the root folder suggests. Where that is in doubt, the operation ends. */
export function dialectOf(op: Operation, place: Place): Dialect {
  const { name, problem } = choose(place);
  op.check(problem ? [problem] : []);
  return DIALECTS[name].dialect;
}

/** A project that has been applied as Terraform's must not change its dialect by a guess. */
export function checkStateFitsDialect(op: Operation, place: Place, writerVersion: string): void {
  if (
    choose(place).isGuess &&
    /^\d+\.\d+\.\d+$/.test(writerVersion) &&
    compareVersions(writerVersion, PAST_OPENTOFU) >= 0
  )
    op.check([ambiguity("This folder looks like OpenTofu's, but its state was last written for Terraform")]);
}

/** Terraform could not read the result, and to ignore the variable would store secrets in the clear. */
export function refuseEncryptionForTerraform(op: Operation, place: Place): void {
  if (place.env.TF_ENCRYPTION?.trim() && dialectNameOf(place) === "terraform")
    op.fail(
      "Syntax of another dialect",
      `TF_ENCRYPTION is set, and Terraform has no encryption. Unset it. ${HOW_TO_SWITCH}`,
    );
}
