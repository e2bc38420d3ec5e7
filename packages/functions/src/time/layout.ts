import { FunctionError } from "@planwalk/hcl";
import { digits, formatOffset, formatZone, type Timestamp, wallClock } from "./timestamp.ts";

const MONTHS = "January February March April May June July August September October November December";
const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday";

/** What each run of one letter stands for. */
function fieldsOf(timestamp: Timestamp): ReadonlyMap<string, string> {
  const clock = wallClock(timestamp);
  const { offset } = timestamp;
  const hour = clock.getUTCHours();
  const month = MONTHS.split(" ")[clock.getUTCMonth()] ?? "";
  const weekday = WEEKDAYS.split(" ")[clock.getUTCDay()] ?? "";
  const counters = {
    M: clock.getUTCMonth() + 1,
    D: clock.getUTCDate(),
    h: hour,
    H: hour % 12 || 12,
    m: clock.getUTCMinutes(),
    s: clock.getUTCSeconds(),
  };
  const fields = new Map(
    Object.entries({
      YYYY: digits(clock.getUTCFullYear(), 4),
      YY: digits(clock.getUTCFullYear() % 100, 2),
      MMMM: month,
      MMM: month.slice(0, 3),
      EEEE: weekday,
      EEE: weekday.slice(0, 3),
      AA: hour < 12 ? "AM" : "PM",
      aa: hour < 12 ? "am" : "pm",
      ZZZZZ: formatOffset(offset, ":"),
      ZZZZ: formatOffset(offset, ""),
      ZZZ: offset === 0 ? "UTC" : formatOffset(offset, ""),
      Z: formatZone(offset),
    }),
  );
  for (const [letter, count] of Object.entries(counters)) {
    fields.set(letter, String(count)).set(letter + letter, digits(count, 2));
  }
  return fields;
}

const TOKEN = /''|'(?:[^']|'')*'?|([A-Za-z])\1*/g;

/** Prints a timestamp by a layout such as `DD MMM YYYY 'at' hh:mm`. */
export function applyLayout(layout: string, timestamp: Timestamp): string {
  const fields = fieldsOf(timestamp);
  return layout.replace(TOKEN, (token, letter: string | undefined, offset: number) => {
    if (token === "''") return "'";
    if (letter === undefined) {
      if (token.length < 2 || !token.endsWith("'")) throw new FunctionError("a quote in the format is never closed", 0);
      return token.slice(1, -1).replaceAll("''", "'");
    }
    const field = fields.get(token);
    if (field !== undefined) return field;
    throw new FunctionError(`the letters at character ${offset + 1} name no part of a date; put plain text in ' '`, 0);
  });
}
