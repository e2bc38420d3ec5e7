import { FunctionError, RefusalError } from "@planwalk/hcl";
import { bytesOfText, withoutStrayBytes } from "@planwalk/values";
import { fromCharCodes, fromUtf8 } from "./bytes.ts";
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
  const ascii = (length: number) => fromCharCodes(Uint8Array.from({ length }, (_, byte) => byte));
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

/** Terraform's tables have a few characters more, so what ours lack of those kinds may well be sound. */
function multiByte(name: string): Charset {
  const refuse = (): never => {
    throw new RefusalError("Planwalk's table for this encoding lacks one of these characters");
  };
  const isRareAndLacking = (character: string) =>
    /[\p{Script=Han}\p{Script=Latin}\p{Private_Use}\uff61-\uff9f]/u.test(character) &&
    !encodeMultiByte(name, character);
  return {
    encode: (text) => encodeMultiByte(name, text) ?? ([...text].some(isRareAndLacking) ? refuse() : undefined),
    decode: (bytes) => decodeMultiByte(name, bytes),
  };
}
