import { latin1toString } from "@exodus/bytes/single-byte.js";
import { FunctionError, RefusalError } from "@planwalk/hcl/internal";
import { bytesOfText, withoutStrayBytes } from "@planwalk/values/internal";
import { fromUtf8 } from "./bytes.ts";
import { charsetName } from "./charset-names.ts";
import { IBM_PAGES } from "./ibm-pages.ts";
import { decodeMultiByte, encodeMultiByte, singleByteCharacters } from "./legacy-charsets.ts";

/** Both directions give `undefined` for what the character set cannot express. */
export interface Charset {
  encode(text: string): Uint8Array | undefined;
  decode(bytes: Uint8Array): string | undefined;
}

const UNDEFINED = "\ufffd";
const MULTI_BYTE = ["shift_jis", "euc-jp", "iso-2022-jp", "euc-kr", "gbk", "gb18030", "big5"];

function singleByte(characters: string): Charset {
  return {
    encode(text) {
      const bytes = Array.from(text, (character) => (character === UNDEFINED ? -1 : characters.indexOf(character)));
      return bytes.includes(-1) ? undefined : Uint8Array.from(bytes);
    },
    decode: (bytes) => Array.from(bytes, (byte) => characters[byte] ?? UNDEFINED).join(""),
  };
}

function charactersOf(name: string): string {
  const ascii = (length: number) => latin1toString(Uint8Array.from({ length }, (_, byte) => byte));
  if (name === "us-ascii") return ascii(128);
  const page = IBM_PAGES[name]?.join("");
  if (page) return ascii(256 - page.length) + page;
  const characters = singleByteCharacters(name);
  // The web fills gaps with control characters; Terraform has those in two sets only.
  return name === "iso-8859-1" || name === "iso-8859-9" ? characters : characters.replace(/[\x80-\x9f]/g, UNDEFINED);
}

function utf16(littleEndian: boolean): Charset {
  return {
    encode(text) {
      const view = new DataView(new ArrayBuffer(text.length * 2));
      for (let at = 0; at < text.length; at++) view.setUint16(at * 2, text.charCodeAt(at), littleEndian);
      return new Uint8Array(view.buffer);
    },
    decode: (bytes) => new TextDecoder(littleEndian ? "utf-16le" : "utf-16be", { ignoreBOM: true }).decode(bytes),
  };
}

/** Big-endian, unless a byte order mark says otherwise. */
const markedUtf16: Charset = {
  encode: (text) => utf16(false).encode(`\ufeff${text}`),
  decode: (bytes) =>
    utf16(bytes[0] === 0xff && bytes[1] === 0xfe)
      .decode(bytes)
      ?.replace(/^\ufeff/, ""),
};

export function findCharset(alias: string, argumentIndex: number): Charset {
  const name = charsetName(alias);
  if (name === undefined) throw new FunctionError("this is not the IANA name of a supported encoding", argumentIndex);
  if (name === "hz-gb-2312") throw new RefusalError("Planwalk does not support this encoding", argumentIndex);
  if (name === "utf-8") return { encode: (text) => bytesOfText(withoutStrayBytes(text)), decode: fromUtf8 };
  if (name === "utf-16") return markedUtf16;
  if (name === "utf-16le" || name === "utf-16be") return utf16(name === "utf-16le");
  if (!MULTI_BYTE.includes(name)) return singleByte(charactersOf(name));
  return multiByte(name);
}

/** The characters for which Terraform's tables and the web's have different bytes. */
const DISPUTED: Readonly<Record<string, RegExp>> = {
  "iso-2022-jp": /[\xa5\u203e\uff61-\uff9f]/,
  gbk: /[\u1e3f\u9fb4-\u9fbb\ue000-\ue864\ufe10-\ufe19]/,
  gb18030: /[\u1e3f\u9fb4-\u9fbb\ue000-\ue864\ufe10-\ufe19]/,
  big5: /[\u256d\u256e\u256f\u2570\u3003\u4edd\u5029\u507d\u5305\u5344\u537f\u5a77\u5e75\u5ef4\u5f58\u6490\u65e0\u6674\u675e\u6c9c\u6e1d\u6e2f\u716e\u745c\u74e9\u7676\u7809\ufa12\ufa48\ufa91\ufa9c]/,
};
/** Terraform has the supplements of these too, which hold no pictographs. */
const SUPPLEMENTED = ["euc-jp", "big5"];
const FIRST_IBM_LEAD = 0xfa;

function multiByte(name: string): Charset {
  const isDisputed = (character: string) => {
    const bytes = encodeMultiByte(name, character);
    if (name === "shift_jis") return character === "\x80" || (bytes?.[0] ?? 0) >= FIRST_IBM_LEAD;
    if (!bytes && SUPPLEMENTED.includes(name)) return !/\p{Emoji_Presentation}/u.test(character);
    return DISPUTED[name]?.test(character);
  };
  return {
    encode(text) {
      if (![...new Set(text)].some(isDisputed)) return encodeMultiByte(name, text);
      throw new RefusalError("Planwalk cannot write one of these characters in this encoding as Terraform does");
    },
    decode: (bytes) => decodeMultiByte(name, bytes),
  };
}
