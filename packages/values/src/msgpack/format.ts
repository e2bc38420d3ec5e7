// The common msgpack libraries do not fit: they reject or rename a `__proto__` key, cannot tell the integer 1 from
// the float 1.0, and build a second tree that would have to be walked again. So values go straight to bytes and back.

export const NIL = 0xc0;
export const FALSE = 0xc2;
export const TRUE = 0xc3;
export const FLOAT_32 = 0xca;
export const FLOAT_64 = 0xcb;
/** The first of four tags each, for 1, 2, 4 and 8 bytes. */
export const UNSIGNED_8 = 0xcc;
export const SIGNED_8 = 0xd0;
/** The first of five tags, for 1, 2, 4, 8 and 16 bytes. */
export const FIXED_EXTENSION_1 = 0xd4;

/** How one family of things says its length: inside the tag when it is short, else in the 1, 2 or 4 bytes after. */
export interface Family {
  readonly name: string;
  readonly shortTag: number;
  readonly shortLimit: number;
  readonly tag8: number | undefined;
  /** The tag for a 4-byte length is the next one. */
  readonly tag16: number;
}

export const STRING: Family = { name: "a string", shortTag: 0xa0, shortLimit: 32, tag8: 0xd9, tag16: 0xda };
export const BINARY: Family = { name: "bytes", shortTag: 0, shortLimit: 0, tag8: 0xc4, tag16: 0xc5 };
export const EXTENSION: Family = { name: "an extension", shortTag: 0, shortLimit: 0, tag8: 0xc7, tag16: 0xc8 };
export const ARRAY: Family = { name: "an array", shortTag: 0x90, shortLimit: 16, tag8: undefined, tag16: 0xdc };
export const MAP: Family = { name: "a map", shortTag: 0x80, shortLimit: 16, tag8: undefined, tag16: 0xde };

/** Any extension is an unknown value; this one holds a map of refinements, under the keys below. */
export const REFINED_UNKNOWN = 12;
export const REFINEMENT_KEY = { isNull: 1, prefix: 2, min: 3, max: 4, minLength: 5, maxLength: 6 } as const;
