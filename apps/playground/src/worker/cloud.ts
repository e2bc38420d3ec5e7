import { defineProvider } from "@planwalk/providers";
import { randomBytes, randomHex } from "./random.ts";

const ZONES = ["north", "south", "east", "west"];

const id = { type: "string", computed: true } as const;
const fixed = { type: "string", required: true, replace: true } as const;

const newId = (prefix: string) => `${prefix}-${randomHex(4)}`;

/** A pretend cloud, whose objects exist only in the state. It picks zones, ids and addresses when it creates. */
export const cloud = defineProvider({
  resources: {
    cloud_network: {
      schema: {
        id,
        name: fixed,
        zone_count: { type: "number", default: 2, replace: true },
        zones: { type: ["set", "string"], computed: true },
      },
      create({ zone_count: count }) {
        if (!Number.isInteger(count) || count < 1 || count > ZONES.length) {
          throw new Error(`zone_count must be a whole number from 1 to ${ZONES.length}.`);
        }
        return { id: newId("net"), zones: ZONES.slice(0, count) };
      },
    },
    cloud_subnet: {
      schema: { id, network: fixed, zone: fixed },
      create: () => ({ id: newId("sub") }),
    },
    cloud_server: {
      schema: {
        id,
        image: fixed,
        subnet: { type: "string", replace: true },
        size: { type: "string", default: "small" },
        password: { type: "string", sensitive: true },
        ip: { type: "string", computed: true },
      },
      create: () => ({ id: newId("srv"), ip: [10, ...randomBytes(3)].join(".") }),
      update() {},
    },
    cloud_record: {
      schema: { id, name: fixed, target: { type: "string", required: true } },
      create: () => ({ id: newId("rec") }),
      update() {},
    },
    cloud_bucket: {
      schema: { id, name: fixed, tags: { type: ["map", "string"] } },
      create: () => ({ id: newId("bkt") }),
      update() {},
    },
  },
});
