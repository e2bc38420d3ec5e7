import type { Outcome } from "@planwalk/diagnostics";
import {
  formatLongStateFile,
  parseStateFile,
  type State,
  type StateFile,
  type StoredText,
  sameState,
} from "@planwalk/states";
import type { LongText } from "@planwalk/values";

/** A state of any kind, with its place in a line of descent. */
export interface Versioned<S> extends Omit<StateFile, "state"> {
  readonly state: S;
}

/** What a session must know of a kind of state: a root module's, or a stack's. */
export interface StateFormat<S> {
  parse(file: StoredText): Outcome<Versioned<S>>;
  /** Given `expectedLength`, it may give bytes even where a string could hold the text. */
  format(file: Versioned<S>, expectedLength?: number): LongText;
  same(a: S, b: S): boolean;
  clone(state: S): S;
  /** What stores a file of this format, if not "planwalk state push". */
  readonly pushCommand?: string;
  /** What ends the warnings about it, if not "planwalk state settle". */
  readonly settleCommand?: string;
  /** The objects of one component, to be changed in place. A part that does not exist is added. */
  part(state: S, component: string | undefined): State;
}

export const ROOT_MODULE_FORMAT: StateFormat<State> = {
  parse: parseStateFile,
  format: formatLongStateFile,
  same: sameState,
  clone: (state) => state.clone(),
  part: (state) => state,
};
