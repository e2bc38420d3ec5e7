import { hasName } from "@planwalk/diagnostics/internal";
import { addressOfUrl } from "../remote/address.ts";
import { backendOn } from "../remote/workspaces.ts";
import { type Kind, required } from "../settings/kind.ts";
import { DEFAULT_WORKSPACE } from "../store.ts";
import { inAllowedAccount } from "./account.ts";
import { Bucket } from "./bucket.ts";
import { credentialsOf } from "./credentials.ts";
import { LockTable } from "./lock-table.ts";
import { profileOf } from "./profile.ts";
import { checkSettings, shape, variables } from "./settings.ts";
import { s3Store } from "./store.ts";
import { transportOf } from "./transport.ts";

const DEFAULT_PREFIX = "env:";

export const s3Kind: Kind<typeof shape> = {
  shape,
  variables,
  open(settings, surroundings) {
    const bucketName = required("bucket", settings.bucket);
    const key = required("key", settings.key);
    checkSettings(settings);
    const profile = profileOf(settings, surroundings);
    const transport = transportOf(settings, profile, surroundings);
    const unchecked = credentialsOf(settings, profile, transport, surroundings);
    const credentials = inAllowedAccount(unchecked, settings, transport);
    const bucket = new Bucket(bucketName, settings, transport.s3, credentials);
    const { dynamodb_table: tableName, workspace_key_prefix: prefix = DEFAULT_PREFIX } = settings;
    const table = tableName ? new LockTable(tableName, transport.dynamodb, credentials) : undefined;
    const { endpoint, region } = transport.s3;
    const server = endpoint ? addressOfUrl(new URL(endpoint)) : region;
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
