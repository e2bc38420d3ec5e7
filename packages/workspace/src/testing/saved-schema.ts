const computed = (type: unknown) => ({ type, computed: true });
const optional = (type: unknown) => ({ type, optional: true });

/** As `providers schema -json` would print it for a provider `acme`. */
export const ACME_SCHEMA = {
  provider_schemas: {
    "registry.terraform.io/hashicorp/acme": {
      resource_schemas: {
        acme_host: {
          block: {
            attributes: {
              id: computed("string"),
              url: computed("string"),
              facts: computed(["object", { up: "bool", disks: ["list", "string"], age: "number" }]),
              name: optional("string"),
              size: optional("number"),
              zone: { ...optional("string"), computed: true },
              password: { ...optional("string"), sensitive: true },
              token: { ...optional("string"), write_only: true },
            },
            block_types: {
              port: {
                nesting_mode: "set",
                block: { attributes: { number: optional("number"), id: computed("string") } },
              },
            },
          },
        },
      },
      data_source_schemas: {
        acme_zones: { block: { attributes: { names: computed(["set", "string"]), id: computed("string") } } },
      },
      ephemeral_resource_schemas: { acme_token: { block: { attributes: { value: computed("string") } } } },
      functions: { shout: { parameters: [{ name: "text", type: "string" }], return_type: "string" } },
    },
  },
};
