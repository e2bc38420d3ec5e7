import { toBase64 } from "@exodus/bytes/base64.js";
import { latin1toString } from "@exodus/bytes/single-byte.js";
import { FunctionError } from "@planwalk/hcl";
import { bytesOfText, stringType, stringValue } from "@planwalk/values/internal";
import { gzip } from "../gzip/gzip.ts";
import { define } from "../signature/define.ts";
import { base64, text } from "../signature/inputs.ts";
import { textToText } from "../signature/text-to-text.ts";
import { fromUtf8 } from "./bytes.ts";
import { findCharset } from "./charsets.ts";

export const base64encode = textToText("str", (str) => toBase64(bytesOfText(str)));
export const base64gzip = textToText("str", (str) => toBase64(gzip(bytesOfText(str))));

export const base64decode = define({
  inputs: [base64("str")],
  returns: stringType,
  call(bytes) {
    const decoded = fromUtf8(bytes);
    if (decoded === undefined) throw new FunctionError("the decoded bytes are not UTF-8 text");
    return stringValue(decoded);
  },
});

export const textencodebase64 = define({
  inputs: [text("string"), text("encoding")],
  returns: stringType,
  call(string, encoding) {
    const bytes = findCharset(encoding, 1).encode(string);
    if (!bytes) throw new FunctionError("the encoding lacks a character of this string", 0);
    return stringValue(toBase64(bytes));
  },
});

export const textdecodebase64 = define({
  inputs: [base64("source"), text("encoding")],
  returns: stringType,
  call(bytes, encoding) {
    const decoded = findCharset(encoding, 1).decode(bytes);
    if (decoded === undefined || decoded.includes("\ufffd")) {
      throw new FunctionError("the bytes are not text in the given encoding", 0);
    }
    return stringValue(decoded);
  },
});

export const urlencode = textToText("str", (str) =>
  latin1toString(bytesOfText(str)).replace(/[^\w.~-]/g, (byte) =>
    byte === " " ? "+" : `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`,
  ),
);
