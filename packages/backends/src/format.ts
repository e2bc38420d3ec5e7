import type { Outcome, SourceFile } from "@planwalk/diagnostics";
import { formatStateFile, parseStateFile, type State, type StateFile, sameState } from "@planwalk/states";

/** A state of any kind, with its place in a line of descent. */
export interface Versioned<S> extends Omit<StateFile, "state"> {
  readonly state: S;
}

/** What a session must know of a kind of state: a root module's, or a stack's. */
export interface StateFormat<S> {
  parse(file: SourceFile): Outcome<Versioned<S>>;
  format(file: Versioned<S>): string;
  same(a: S, b: S): boolean;
  clone(state: S): S;
  /** What stores a file of this format, if not "planwalk state push". */
  readonly pushCommand?: string;
  /** The objects of one component, to be changed in place. A part that does not exist is added. */
  part(state: S, component: string | undefined): State;
}

export const ROOT_MODULE_FORMAT: StateFormat<State> = {
  parse: parseStateFile,
  format: formatStateFile,
  same: sameState,
  clone: (state) => state.clone(),
  part: (state) => state,
};
