import { identical, type Value } from "@planwalk/values";
import { sameSensitivity } from "./sensitivity.ts";

/** Most answers only repeat the object that was sent. Going on with that one leaves less to hold, compare and save. */
export function earlierIfSame(earlier: Value | undefined, answer: Value): Value {
  const isSame = earlier && answer.isWhollyKnown && identical(earlier, answer) && sameSensitivity(earlier, answer);
  return isSame ? earlier : answer;
}
