import { defineProvider } from "@planwalk/providers";

/** A pretend cloud. It picks a network's zones itself, so nobody knows them until the network exists. */
export const cloud = defineProvider({
  resources: {
    cloud_network: {
      schema: {
        name: { type: "string", required: true },
        zones: { type: ["set", "string"], computed: true },
      },
      create: () => ({ zones: ["north", "south"] }),
    },
    cloud_server: {
      schema: {
        zone: { type: "string", required: true },
        size: { type: "string", default: "small" },
        address: { type: "string", computed: true },
      },
      create: ({ zone }) => ({ address: `web.${zone}.example` }),
    },
  },
});
