import { dynamicType, stringType, stringValue, unknownValue } from "@planwalk/values";
import { define } from "../signature/define.ts";
import { text, value } from "../signature/inputs.ts";
import { decodeYaml } from "./decode.ts";
import { encodeYaml } from "./encode.ts";

export const yamldecode = define({ inputs: [text("src")], returns: dynamicType, call: (src) => decodeYaml(src) });

export const yamlencode = define({
  inputs: [value("value", { allowNull: true, allowDynamic: true })],
  returns: stringType,
  mayBeNull: true,
  call: (subject) => (subject.isWhollyKnown ? stringValue(encodeYaml(subject)) : unknownValue(stringType)),
});
