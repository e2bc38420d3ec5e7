import { FunctionError } from "@planwalk/hcl";
import { stringType, stringValue } from "@planwalk/values";
import { gzip } from "../gzip/gzip.ts";
import { define } from "../signature/define.ts";
import { base64, text } from "../signature/inputs.ts";
import { textToText } from "../signature/text-to-text.ts";
import { fromUtf8, toBase64, toUtf8 } from "./bytes.ts";
import { findCharset } from "./charsets.ts";

export const base64encode = textToText("str", (str) => toBase64(toUtf8(str)));
export const base64gzip = textToText("str", (str) => toBase64(gzip(toUtf8(str))));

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
  // JavaScript leaves five more characters as they are, and refuses half a surrogate pair.
  encodeURIComponent(str.replace(/\p{Surrogate}/gu, "\ufffd")).replace(/%20|[!'()*]/g, (found) =>
    found === "%20" ? "+" : `%${found.charCodeAt(0).toString(16).toUpperCase()}`,
  ),
);
