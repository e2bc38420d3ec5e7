import { type BlockSchema, blockSchema } from "@planwalk/schema";
import { boolType, numberType, stringType } from "@planwalk/values/internal";

const text = { type: stringType, optional: true };
const port = { type: numberType, optional: true };
const flag = { type: boolType, optional: true };

/** The arguments of a `connection` block, for every type of connection. */
export const CONNECTION_SCHEMA: BlockSchema = /* @__PURE__ */ blockSchema({
  attributes: {
    agent: flag,
    agent_identity: text,
    bastion_certificate: text,
    bastion_host: text,
    bastion_host_key: text,
    bastion_password: text,
    bastion_port: port,
    bastion_private_key: text,
    bastion_user: text,
    cacert: text,
    certificate: text,
    host: { type: stringType, required: true },
    host_key: text,
    https: flag,
    insecure: flag,
    password: text,
    port,
    private_key: text,
    proxy_host: text,
    proxy_port: port,
    proxy_scheme: text,
    proxy_user_name: text,
    proxy_user_password: text,
    script_path: text,
    target_platform: text,
    timeout: text,
    type: text,
    use_ntlm: flag,
    user: text,
  },
});
