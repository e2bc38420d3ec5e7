export interface Timestamp {
  /** Nanoseconds since 1970 began in UTC. */
  readonly instant: bigint;
  /** Minutes ahead of UTC. */
  readonly offset: number;
}

export const SECOND = 1_000_000_000n;

export const digits = (n: number, width: number) => (n < 0 ? "-" : "") + String(Math.abs(n)).padStart(width, "0");

/** From year, month, day, hour, minute, second, fraction and zone as written; `undefined` if there is no such time. */
export function timestampFrom(fields: readonly (string | undefined)[]): Timestamp | undefined {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = fields.map((field) => Number(field ?? 0));
  const [fraction = "", zone = "Z"] = fields.slice(6);
  const [zoneHours = 0, zoneMinutes = 0] = zone.slice(1).split(":").map(Number);

  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return undefined;
  if (hour > 23 || minute > 59 || second > 59 || zoneHours > 24 || zoneMinutes > 60) return undefined;

  const offset = (zone.startsWith("-") ? -1 : 1) * (zoneHours * 60 + zoneMinutes);
  const seconds = date.getTime() / 1000 + hour * 3600 + (minute - offset) * 60 + second;
  return { instant: BigInt(seconds) * SECOND + BigInt(fraction.slice(0, 9).padEnd(9, "0")), offset };
}

export const RFC_3339 = /^(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(?:\.(\d+))?(Z|[-+](?:[01]\d|2[0-3]):[0-5]\d)$/;
/** Also with a one-digit hour, a decimal comma, or a zone just out of range. */
export const LOOSE_RFC_3339 = /^(\d{4})-(\d\d)-(\d\d)T(\d\d?):(\d\d):(\d\d)(?:[.,](\d+))?(Z|[-+]\d\d:\d\d)$/;

/** A `Date` whose UTC fields show the timestamp's own clock, to the second. */
export function wallClock({ instant, offset }: Timestamp): Date {
  const seconds = instant / SECOND - (instant % SECOND < 0n ? 1n : 0n);
  return new Date((Number(seconds) + offset * 60) * 1000);
}

export function formatOffset(offset: number, separator: string): string {
  const minutes = Math.abs(offset);
  return `${offset < 0 ? "-" : "+"}${digits(Math.floor(minutes / 60), 2)}${separator}${digits(minutes % 60, 2)}`;
}

export function formatZone(offset: number): string {
  return offset === 0 ? "Z" : formatOffset(offset, ":");
}

export function formatTimestamp(timestamp: Timestamp): string {
  const clock = wallClock(timestamp);
  const afterYear = clock.toISOString().slice(-"-MM-DDThh:mm:ss.sssZ".length, -".sssZ".length);
  return digits(clock.getUTCFullYear(), 4) + afterYear + formatZone(timestamp.offset);
}

export function formatDate(date: Date): string {
  return formatTimestamp({ instant: BigInt(date.getTime()) * 1_000_000n, offset: 0 });
}
