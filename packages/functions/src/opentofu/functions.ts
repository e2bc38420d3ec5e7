import { FunctionError } from "@planwalk/hcl/internal";
import { boolType, boolValue, hasMark, stringType, stringValue, unknownValue } from "@planwalk/values/internal";
import crc32 from "crc-32";
import { gunzipSync } from "fflate";
import { fromUtf8 } from "../encoding/bytes.ts";
import { isIPv4, type Network, parseNetwork, sizeOf } from "../network/address.ts";
import { define } from "../signature/define.ts";
import { ANYTHING, base64, text, value } from "../signature/inputs.ts";
import { textToText } from "../signature/text-to-text.ts";

export const urldecode = textToText("str", (str) => {
  try {
    return decodeURIComponent(str.replaceAll("+", " "));
  } catch {
    throw new FunctionError("each % must be followed by two hexadecimal digits, and the bytes must be UTF-8 text");
  }
});

export const base64gunzip = define({
  inputs: [base64("str")],
  returns: stringType,
  call(bytes) {
    let unpacked: Uint8Array;
    try {
      unpacked = gunzipSync(bytes);
    } catch {
      throw new FunctionError("the decoded bytes are not in the gzip format");
    }
    const trailer = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    if (bytes.length < 8 || trailer.getInt32(bytes.length - 8, true) !== crc32.buf(unpacked))
      throw new FunctionError("the gzip data is damaged");
    const decoded = fromUtf8(unpacked);
    if (decoded === undefined) throw new FunctionError("the unpacked bytes are not UTF-8 text");
    return stringValue(decoded);
  },
});

function ends(network: Network): [bigint, bigint] {
  const first = isIPv4(network) ? BigInt.asUintN(32, network.address) : network.address;
  return [first, first + sizeOf(network)];
}

export const cidrcontains = define({
  inputs: [text("containing_prefix"), text("contained_ip_or_prefix")],
  returns: boolType,
  call(prefix, contained) {
    const outer = parseNetwork(prefix);
    const inner = parseNetwork(contained) ?? parseNetwork(`${contained}/${contained.includes(":") ? 128 : 32}`);
    if (!outer) throw new FunctionError("the first argument is no network such as 10.0.0.0/16");
    if (!inner) throw new FunctionError("the second argument is neither an address nor a network");
    if (isIPv4(outer) !== isIPv4(inner)) throw new FunctionError("one is IPv4 and the other IPv6");
    const [[start, end], [innerStart, innerEnd]] = [ends(outer), ends(inner)];
    return boolValue(start <= innerStart && innerEnd <= end);
  },
});

export const issensitive = define({
  inputs: [value("value", ANYTHING)],
  returns: boolType,
  call: (subject) => (subject.kind === "unknown" ? unknownValue(boolType) : boolValue(hasMark(subject, "sensitive"))),
});
