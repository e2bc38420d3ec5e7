import { hasName } from "@planwalk/diagnostics/internal";
import { addressOfUrl } from "../remote/address.ts";
import { backendOn } from "../remote/workspaces.ts";
import { type Kind, required } from "../settings/kind.ts";
import { DEFAULT_WORKSPACE } from "../store.ts";
import { accessOf } from "./access.ts";
import { Bucket } from "./bucket.ts";
import { LockTable } from "./lock-table.ts";
import { checkSettings, shape, variables } from "./settings.ts";
import { s3Store } from "./store.ts";

const DEFAULT_PREFIX = "env:";

export const s3Kind: Kind<typeof shape> = {
  shape,
  variables,
  open(settings, surroundings) {
    const bucketName = required("bucket", settings.bucket);
    const key = required("key", settings.key);
    checkSettings(settings);
    const accessTo = accessOf(settings, surroundings);
    const [s3, dynamodb] = [accessTo("s3"), accessTo("dynamodb")];
    const bucket = new Bucket(bucketName, settings, s3);
    const { dynamodb_table: tableName, workspace_key_prefix: prefix = DEFAULT_PREFIX } = settings;
    const table = tableName ? new LockTable(tableName, dynamodb) : undefined;
    const server = s3.endpoint ? addressOfUrl(new URL(s3.endpoint)) : s3.region;
    const storage = { server, bucket, table, usesLockFile: settings.use_lockfile === true };

    const folder = prefix && `${prefix}/`;
    const keyOf = (name: string) => (name === DEFAULT_WORKSPACE ? key : `${folder}${name}/${key}`);
    const store = (name: string) => s3Store(storage, keyOf(name));
    return backendOn({
      store,
      remove: (name) => store(name).remove(),
      async names() {
        // Whoever uses no workspaces often has no right to list them, and Terraform lets that pass.
        const keys = await bucket
          .keys(folder)
          .catch((thrown) =>
            prefix === DEFAULT_PREFIX && hasName(thrown, "AccessDenied") ? [] : Promise.reject(thrown),
          );
        return keys.flatMap((found) => {
          const [name = ""] = found.slice(folder.length).split("/");
          return name && found === keyOf(name) ? [name] : [];
        });
      },
    });
  },
};
