import { allOf, type Diagnostic, error, FAILED, formatPlace, type OrFailed } from "@planwalk/diagnostics/internal";
import type { ModuleInstance } from "@planwalk/eval/internal";
import type { Expander } from "@planwalk/instances";
import type { Block, PlacedImport } from "../program/block.ts";
import { evaluateImport, type ImportRequest } from "../walk/import-requests.ts";

/** The imports into one resource block. */
export interface BlockImports {
  readonly byAddress: ReadonlyMap<string, ImportRequest>;
  /** One whose destination is unknown. Any instance without an object might be meant, so none may be created yet. */
  readonly unplaced: ImportRequest | undefined;
}

/** Evaluates import blocks once for all the instances of the module that they lead into. */
export class Imports {
  readonly #byBlock = new Map<Block, Promise<OrFailed<BlockImports>>>();

  readonly #deferralAllowed: boolean;

  constructor(deferralAllowed: boolean) {
    this.#deferralAllowed = deferralAllowed;
  }

  into(root: ModuleInstance, block: Block): Promise<OrFailed<BlockImports>> {
    const imports = this.#byBlock.get(block) ?? evaluateImports(root, block, this.#deferralAllowed);
    this.#byBlock.set(block, imports);
    return imports;
  }

  /** An import that no instance took up must not pass in silence. */
  async checkDestinations(expander: Expander): Promise<Diagnostic[]> {
    const requests = (await Promise.all(this.#byBlock.values())).flatMap((imports) =>
      imports ? [...imports.byAddress.values()] : [],
    );
    return requests.flatMap(({ address, range }) => {
      const claim = address && expander.claim(address).kind;
      if (claim !== "no-key" && claim !== "no-module") return [];
      const detail = `The import at ${formatPlace(range)} is for ${address?.text}, but the configuration has no such instance.`;
      return [error("Nowhere to import to", detail)];
    });
  }
}

async function evaluateImports(
  root: ModuleInstance,
  block: Block,
  deferralAllowed: boolean,
): Promise<OrFailed<BlockImports>> {
  const { reporter } = root.site;
  const inEachInstance = async ({ module, block: written }: PlacedImport) => {
    const instances = (await root.descendants(module)).filter(({ kind }) => kind === "instance");
    return Promise.all(instances.map((instance) => evaluateImport(instance, written, block)));
  };
  const evaluated = allOf((await Promise.all(block.imports.map(inEachInstance))).flat());
  if (!evaluated) return FAILED;
  const byAddress = new Map<string, ImportRequest>();
  let unplaced: ImportRequest | undefined;
  for (const request of evaluated.flat()) {
    const { address, range, blockedBy } = request;
    if (blockedBy && !deferralAllowed) {
      const detail = "Only apply will make this known, and deferral is switched off.";
      return reporter.fail(error("Import is not known yet", detail, blockedBy.range));
    }
    // Within one block the last element wins, as in Terraform.
    if (address && (byAddress.get(address.text)?.range ?? range) !== range)
      return reporter.fail(error("Imported twice", `Another import is already for ${address.text}.`, range));
    if (address) byAddress.set(address.text, request);
    else unplaced = request;
  }
  return { byAddress, unplaced };
}
