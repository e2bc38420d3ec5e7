import { hasCode } from "@planwalk/diagnostics/internal";

/** For the `catch` of an `import`. The command bundles these libraries, but a program installs those that it uses. */
export function explainAbsence(name: string): (thrown: unknown) => never {
  return (thrown) => {
    if (!hasCode(thrown, "ERR_MODULE_NOT_FOUND")) throw thrown;
    throw new Error(`this needs the package ${name}. Install it beside Planwalk`, { cause: thrown });
  };
}
