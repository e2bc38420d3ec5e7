import { posix } from "node:path";
import { digestOf } from "../digest.ts";
import { backendOn } from "../remote/workspaces.ts";
import { BadSetting, type Kind, required, type Surroundings } from "../settings/kind.ts";
import { Bucket } from "./bucket.ts";
import { contentOf, type Settings, shape, variables } from "./settings.ts";
import { type Encryption, gcsStore } from "./store.ts";

const SUFFIX = ".tfstate";

export const gcsKind: Kind<typeof shape> = {
  shape,
  variables,
  open(settings, surroundings) {
    const bucket = new Bucket(required("bucket", settings.bucket), settings, surroundings);
    const encryption = encryptionOf(settings, surroundings);
    const prefix = posix.join("/", settings.prefix ?? "", "/").slice(1);
    return backendOn({
      store: (name) => gcsStore(bucket, prefix + name, encryption),
      remove: async (name) => void (await bucket.delete(prefix + name + SUFFIX)),
      async names() {
        const names = await bucket.names({ prefix, delimiter: "/" });
        return names.filter((name) => name.endsWith(SUFFIX)).map((name) => name.slice(prefix.length, -SUFFIX.length));
      },
    });
  },
};

function encryptionOf(settings: Settings, surroundings: Surroundings): Encryption {
  const { encryption_key: given, kms_encryption_key: kmsKeyName } = settings;
  if (given && kmsKeyName) throw new BadSetting("encryption_key", 'cannot go with "kms_encryption_key"');
  if (!given) return { reading: {}, writing: kmsKeyName ? { query: { kmsKeyName } } : {} };
  const key = contentOf(given, surroundings).trim();
  if (!/^[A-Za-z\d+/]{43}=$/.test(key)) throw new BadSetting("encryption_key", "must be 32 bytes in base64");
  const headers = {
    "x-goog-encryption-algorithm": "AES256",
    "x-goog-encryption-key": key,
    "x-goog-encryption-key-sha256": Buffer.from(digestOf(Buffer.from(key, "base64")), "hex").toString("base64"),
  };
  return { reading: { headers }, writing: { headers } };
}
