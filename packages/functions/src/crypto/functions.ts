import { FunctionError } from "@planwalk/hcl";
import { stringType, stringValue, textOfBytes } from "@planwalk/values/internal";
import { define } from "../signature/define.ts";
import { base64, text } from "../signature/inputs.ts";
import { parseRsaKey } from "./private-key.ts";
import { decrypt } from "./rsa.ts";
import { nameBasedUuid, parseNamespace } from "./uuid.ts";

export const uuidv5 = define({
  inputs: [text("namespace"), text("name")],
  returns: stringType,
  call(written, name) {
    const namespace = parseNamespace(written);
    if (!namespace) throw new FunctionError('expected "dns", "url", "oid", "x500" or a UUID', 0);
    return stringValue(nameBasedUuid(namespace, name));
  },
});

export const rsadecrypt = define({
  inputs: [base64("ciphertext"), text("privatekey")],
  returns: stringType,
  call(ciphertext, pem) {
    const key = parseRsaKey(pem);
    if (!key) throw new FunctionError("expected an RSA private key in PEM form, without a passphrase", 1);
    if (key.modulus < 2n ** 1023n) throw new FunctionError("a key must have at least 1024 bits", 1);
    const message = decrypt(ciphertext, key);
    if (!message) throw new FunctionError("this key does not decrypt the ciphertext");
    return stringValue(textOfBytes(message));
  },
});
