import { bytes, flag, integer, message, repeated, text } from "./protobuf.ts";

// The parts of a schema. One that can hold its own kind holds it as bytes, and the reader of schemas recurses.

const attribute = {
  name: [1, text],
  type: [2, text],
  description: [3, text],
  required: [4, flag],
  optional: [5, flag],
  computed: [6, flag],
  sensitive: [7, flag],
  markdown: [8, flag],
  deprecated: [9, flag],
} as const;

export const wireAttribute5 = message({ ...attribute, writeOnly: [10, flag], deprecationMessage: [11, text] });

export const wireAttribute6 = message({
  ...attribute,
  nested: [10, message({ attributes: [1, repeated(bytes)], nesting: [3, integer] })],
  writeOnly: [11, flag],
  deprecationMessage: [12, text],
});

export const wireBlock = message({
  attributes: [2, repeated(bytes)],
  blocks: [
    3,
    repeated(
      message({
        name: [1, text],
        block: [2, bytes],
        nesting: [3, integer],
        minItems: [4, integer],
        maxItems: [5, integer],
      }),
    ),
  ],
  description: [4, text],
  markdown: [5, flag],
  deprecated: [6, flag],
  deprecationMessage: [7, text],
});

export const wireSchema = message({ version: [1, integer], block: [2, bytes] });

export const wireIdentitySchema = message({
  version: [1, integer],
  attributes: [
    2,
    repeated(
      message({ name: [1, text], type: [2, text], required: [3, flag], optional: [4, flag], description: [5, text] }),
    ),
  ],
});

export const wireParameter = message({
  name: [1, text],
  type: [2, text],
  allowNull: [3, flag],
  allowUnknown: [4, flag],
  description: [5, text],
});

export const wireFunction = message({
  parameters: [1, repeated(wireParameter)],
  variadic: [2, wireParameter],
  returns: [3, message({ type: [1, text] })],
  summary: [4, text],
  description: [5, text],
  deprecationMessage: [7, text],
});
