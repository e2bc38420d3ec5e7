import { FunctionError } from "@planwalk/hcl";
import { integerValue, numberType, stringType, stringValue } from "@planwalk/values/internal";
import { define, type Input } from "../signature/define.ts";
import { asText, text } from "../signature/inputs.ts";
import { parseDuration } from "./duration.ts";
import { applyLayout } from "./layout.ts";
import { formatTimestamp, LOOSE_RFC_3339, RFC_3339, type Timestamp, timestampFrom } from "./timestamp.ts";

function timestamp(name: string, syntax = RFC_3339): Input<Timestamp> {
  return {
    name,
    type: stringType,
    read(argument, index) {
      const match = syntax.exec(asText(argument, index));
      if (!match) throw new FunctionError("expected an RFC 3339 timestamp, such as 2030-01-31T08:00:00Z", index);
      const parsed = timestampFrom(match.slice(1));
      if (!parsed) throw new FunctionError("there is no such date or time of day", index);
      return parsed;
    },
  };
}

export const formatdate = define({
  inputs: [text("format"), timestamp("time")],
  returns: stringType,
  call: (layout, time) => stringValue(applyLayout(layout, time)),
});

export const timeadd = define({
  inputs: [timestamp("timestamp"), text("duration")],
  returns: stringType,
  mayBeNull: true,
  call({ instant, offset }, written) {
    const duration = parseDuration(written);
    if (duration === undefined) {
      throw new FunctionError("expected a duration such as 1h30m, in ns, us, ms, s, m or h, of at most 292 years", 1);
    }
    return stringValue(formatTimestamp({ instant: instant + duration, offset }));
  },
});

export const timecmp = define({
  inputs: [timestamp("timestamp_a", LOOSE_RFC_3339), timestamp("timestamp_b", LOOSE_RFC_3339)],
  returns: numberType,
  call: (a, b) => integerValue(Math.sign(Number(a.instant - b.instant))),
});
