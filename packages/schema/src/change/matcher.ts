import { hashOf, isCollectionType, isPrimitiveType, type Type, type Value } from "@planwalk/values/internal";
import { partAt } from "../model/members.ts";

/** A part that a match must have too, unless it has nothing definite in that place. */
export interface Pin {
  readonly keys: readonly (string | number)[];
  readonly value: Value;
}

/** Positions in rising order. Those before `start` are all removed. */
interface Bucket {
  readonly positions: number[];
  start: number;
}

/** The members that have something definite at just the pins that `definite` says, by the hash of those parts. */
interface Group {
  readonly definite: readonly boolean[];
  readonly buckets: Map<number, Bucket>;
}

/** Whether a value of this type cannot be a block. */
export function isFlat(type: Type): boolean {
  return isPrimitiveType(isCollectionType(type) ? type.element : type);
}

function definitePart(member: Value, { keys }: Pin): Value | undefined {
  let part: Value | undefined = member;
  for (const key of keys) part = part && partAt(part, key);
  return part?.isWhollyKnown && (part.kind !== "null" || isFlat(part.type)) ? part : undefined;
}

function jointHash(parts: readonly (Value | undefined)[]): number {
  let hash = 0;
  for (const part of parts) if (part) hash = (Math.imul(hash, 0x01000193) + hashOf(part)) | 0;
  return hash;
}

/**
 * Finds the members of a set that correspond to another value, without trying every pair. Members are indexed once
 * for each pattern of pinned places, and the values that are matched against one set nearly always share a few.
 */
export class Matcher {
  private readonly indexes = new Map<string, readonly Group[]>();
  private readonly removed = new Set<number>();

  constructor(private readonly members: readonly Value[]) {}

  /** The position of the first member that `accepts`. The pins only rule out members that it would not accept. */
  find(pins: readonly Pin[], accepts: (member: Value) => boolean): number | undefined {
    let first: number | undefined;
    for (const { definite, buckets } of this.indexFor(pins)) {
      const bucket = buckets.get(jointHash(pins.map((pin, index) => (definite[index] ? pin.value : undefined))));
      first = (bucket && this.findIn(bucket, first ?? this.members.length, accepts)) ?? first;
    }
    return first;
  }

  /** As `find`, but the member is never found again. */
  take(pins: readonly Pin[], accepts: (member: Value) => boolean): Value | undefined {
    const position = this.find(pins, accepts);
    if (position === undefined) return undefined;
    this.removed.add(position);
    return this.members[position];
  }

  get remaining(): number {
    return this.members.length - this.removed.size;
  }

  private findIn(bucket: Bucket, before: number, accepts: (member: Value) => boolean): number | undefined {
    for (let at = bucket.start; at < bucket.positions.length; at++) {
      const position = bucket.positions[at] ?? before;
      const member = this.members[position];
      if (position >= before || !member) break;
      if (!this.removed.has(position) && accepts(member)) return position;
      if (this.removed.has(position) && at === bucket.start) bucket.start++;
    }
    return undefined;
  }

  private indexFor(pins: readonly Pin[]): readonly Group[] {
    const pattern = JSON.stringify(pins.map((pin) => pin.keys));
    const known = this.indexes.get(pattern);
    if (known) return known;
    const groups = new Map<string, Group>();
    for (const [position, member] of this.members.entries()) {
      const parts = pins.map((pin) => definitePart(member, pin));
      const definite = parts.map((part) => part !== undefined);
      const name = definite.map(Number).join("");
      const group = groups.get(name) ?? { definite, buckets: new Map<number, Bucket>() };
      const hash = jointHash(parts);
      const bucket = group.buckets.get(hash) ?? { positions: [], start: 0 };
      bucket.positions.push(position);
      group.buckets.set(hash, bucket);
      groups.set(name, group);
    }
    const index = [...groups.values()];
    this.indexes.set(pattern, index);
    return index;
  }
}
