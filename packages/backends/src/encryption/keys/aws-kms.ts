import { explainAbsence } from "../../remote/optional-sdk.ts";
import { accessOf } from "../../s3/access.ts";
import { quietly } from "../../s3/quietly.ts";
import { accessShape, accessVariables, checkSettings } from "../../s3/settings.ts";
import { BadSetting, required } from "../../settings/kind.ts";
import { bytesIn, type KeyKind } from "../key-kind.ts";

const shape = { ...accessShape, kms_key_id: "string", key_spec: "string" } as const;

export const awsKmsKind: KeyKind<typeof shape> = {
  shape,
  variables: accessVariables,
  open(settings, surroundings) {
    const KeyId = required("kms_key_id", settings.kms_key_id);
    const KeySpec = (["AES_128", "AES_256"] as const).find((spec) => spec === settings.key_spec);
    if (!KeySpec) throw new BadSetting("key_spec", "must be AES_128 or AES_256");
    checkSettings(settings);
    const access = accessOf(settings, surroundings)("kms");
    async function connect() {
      const { KMS } = await import("@aws-sdk/client-kms").catch(explainAbsence("@aws-sdk/client-kms"));
      return quietly(() => new KMS(access));
    }

    return {
      async create() {
        const { Plaintext, CiphertextBlob } = await (await connect()).generateDataKey({ KeyId, KeySpec });
        if (!Plaintext || !CiphertextBlob) throw new Error("KMS gave no key");
        return { key: Plaintext, note: { ciphertext_blob: Buffer.from(CiphertextBlob).toString("base64") } };
      },
      async recall(note) {
        const CiphertextBlob = bytesIn(note.ciphertext_blob, "the stored key");
        const { Plaintext } = await (await connect()).decrypt({ KeyId, CiphertextBlob });
        if (!Plaintext) throw new Error("KMS gave no key");
        return Plaintext;
      },
    };
  },
};
