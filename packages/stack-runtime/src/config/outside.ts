import { Reading } from "@planwalk/configs/internal";
import { type Diagnostic, error, failed, type Outcome, ok, type Range } from "@planwalk/diagnostics";
import { type Block, type Reference, staticPath } from "@planwalk/hcl/internal";
import type { Mark, Value } from "@planwalk/values/internal";

/** A value that a deployment file takes from outside. `text` is how it is referred to. */
export type Need = { readonly text: string; readonly name: string; readonly range: Range } & (
  | { readonly kind: "token"; readonly asFile: boolean }
  | { readonly kind: "stored"; readonly key: string; readonly path: string | undefined }
  | { readonly kind: "upstream"; readonly source: string }
  | { readonly kind: "deployment" }
);

/** An expression of a deployment file, which can be evaluated once the caller has found what it needs. */
export interface Pending {
  readonly needs: readonly Need[];
  /** `found` is by `Need.text`. */
  valueWith(found: ReadonlyMap<string, Value>): Outcome<Value>;
}

export interface Meant {
  readonly need: Need;
  /** How many steps of the reference it takes. */
  readonly length: number;
  readonly marks: readonly Mark[];
}

/** What a reference into a block means, given the names that follow the block's own. */
export type OutsideBlock = { readonly range: Range; meant(rest: readonly string[], range: Range): Outcome<Meant> };

export function namesIn({ root, steps }: Reference): string[] {
  const names = [root];
  for (const step of steps) {
    const [only] = staticPath([step]) ?? [];
    const name = only?.kind === "attribute" ? only.name : only?.key.kind === "string" ? only.key.value : undefined;
    if (name === undefined) break;
    names.push(name);
  }
  return names;
}

export function readOutside({ type, labels, body, range }: Block, diagnostics: Diagnostic[]): OutsideBlock | undefined {
  const text = [type, ...labels].join(".");
  const name = labels.at(-1) ?? "";
  const refuse = (forms: string, at: Range) => failed([error("Incomplete reference", `Write ${forms}.`, at)]);
  if (type === "identity_token") {
    Reading.Content.closed(body, { required: ["audience"] }, diagnostics);
    const meant: OutsideBlock["meant"] = ([form], at) => {
      if (form !== "jwt" && form !== "jwt_filename") return refuse(`${text}.jwt or ${text}.jwt_filename`, at);
      const asFile = form === "jwt_filename";
      const need = { kind: "token", text: `${text}.${form}`, name, asFile, range: at } as const;
      return ok({ need, length: 2, marks: asFile ? [] : ["ephemeral"] });
    };
    return { range, meant };
  }
  if (type === "store") {
    const path = Reading.Content.closed(body, { optional: ["id", "name", "category", "path"] }, diagnostics).text(
      "path",
    );
    const meant: OutsideBlock["meant"] = (rest, at) => {
      const isStable = rest[0] === "stable";
      const key = rest[isStable ? 1 : 0];
      if (key === undefined) return refuse(`${text}.NAME, or ${text}.stable.NAME for a value that may be stored`, at);
      const need = { kind: "stored", text: `${text}.${key}`, name, key, path, range: at } as const;
      return ok({ need, length: isStable ? 4 : 3, marks: [isStable ? "sensitive" : "ephemeral"] });
    };
    return { range, meant };
  }
  if (type !== "upstream_input") return undefined;
  const source = Reading.Content.closed(body, { required: ["type", "source"] }, diagnostics).text("source") ?? "";
  return {
    range,
    meant: (_, at) => ok({ need: { kind: "upstream", text, name, source, range: at }, length: 1, marks: [] }),
  };
}

/** In a `publish_output`, a deployment is its stored outputs. */
export function deploymentOutputs({ labels: [name = ""], range }: Block): OutsideBlock {
  const text = `deployment.${name}`;
  return { range, meant: (_, at) => ok({ need: { kind: "deployment", text, name, range: at }, length: 1, marks: [] }) };
}
