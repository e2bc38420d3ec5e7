import { type Diagnostic, error, formatPlace } from "@planwalk/diagnostics";
import type { Expander } from "@planwalk/instances";
import { importObject } from "@planwalk/lifecycle";
import type { Change } from "@planwalk/plans";
import type { Block } from "../program/block.ts";
import type { Instance } from "../run/instance.ts";
import type { Pass } from "../run/pass.ts";
import { evaluateImport, type ImportRequest } from "./import-requests.ts";
import type { Planning } from "./planning.ts";
import type { Prior } from "./prior-object.ts";

/** The imports into one resource block. */
export interface BlockImports {
  readonly byAddress: ReadonlyMap<string, ImportRequest>;
  /** One whose destination is unknown. Any instance without an object might be meant, so none may be created yet. */
  readonly unplaced: ImportRequest | undefined;
}

/** Evaluates import blocks once for all the instances of the module that they lead into. */
export class Imports {
  readonly #byBlock = new Map<Block, Promise<BlockImports | undefined>>();

  into(pass: Pass, block: Block): Promise<BlockImports | undefined> {
    const imports = this.#byBlock.get(block) ?? evaluateImports(pass, block);
    this.#byBlock.set(block, imports);
    return imports;
  }

  /** An import that no instance took up must not pass in silence. */
  async checkDestinations(expander: Expander): Promise<Diagnostic[]> {
    const requests = (await Promise.all(this.#byBlock.values())).flatMap((imports) => [
      ...(imports?.byAddress.values() ?? []),
    ]);
    return requests.flatMap(({ address, range }) => {
      const claim = address && expander.claim(address).kind;
      if (claim !== "no-key" && claim !== "no-module") return [];
      const detail = `The import at ${formatPlace(range)} is for ${address?.text}, but the configuration has no such instance.`;
      return [error("Nowhere to import to", detail)];
    });
  }
}

async function evaluateImports(pass: Pass, block: Block): Promise<BlockImports | undefined> {
  const evaluated = await Promise.all(block.imports.map((each) => evaluateImport(pass.root, each, block)));
  if (!evaluated.every((requests) => requests !== undefined)) return undefined;
  const byAddress = new Map<string, ImportRequest>();
  let unplaced: ImportRequest | undefined;
  for (const request of evaluated.flat()) {
    const { address, range, blockedBy } = request;
    if (blockedBy && !pass.deferralAllowed) {
      pass.report(
        error(
          "Import is not known yet",
          "Only apply will make this known, and deferral is switched off.",
          blockedBy.range,
        ),
      );
      return undefined;
    }
    // Within one block the last element wins, as in Terraform.
    if (address && (byAddress.get(address.text)?.range ?? range) !== range) {
      pass.report(error("Imported twice", `Another import is already for ${address.text}.`, range));
      return undefined;
    }
    if (address) byAddress.set(address.text, request);
    else unplaced = request;
  }
  return { byAddress, unplaced };
}

export type Imported = Prior & Pick<Change, "importing">;

export async function importedObject(
  { delays }: Planning,
  { pass, subject, provider }: Instance,
  request: ImportRequest,
): Promise<Imported | undefined> {
  const { id, identity, blockedBy } = request;
  if (blockedBy) {
    const origin = { kind: "import_id", subject: subject.address.text, range: blockedBy.range } as const;
    const wait = delays.forUnknown(origin, blockedBy.unknowns, request.wait);
    return { importing: { unknown: true }, delay: { reason: "resource_config_unknown", wait } };
  }
  const importing = { id, identity };
  const delay = delays.ofProvider(provider) ?? (request.wait && { reason: "deferred_prereq", wait: request.wait });
  if (delay) return { importing, delay };

  const imported = pass.run.take(await importObject(subject, importing));
  if (!imported?.deferred) return imported && { importing, object: imported.object };
  return { importing, delay: delays.askedByProvider(subject, provider, imported.deferred) };
}
