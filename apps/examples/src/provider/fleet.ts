import { defineProvider, type ProviderFactory } from "@planwalk/workspace";

/** The system that the provider manages. */
export interface Fleet {
  /** Gives the new server's id. */
  boot(name: string, cores: number, signal: AbortSignal): Promise<string>;
  coresOf(id: string): number | undefined;
  resize(id: string, cores: number): void;
  remove(id: string): void;
}

/** The types of `name`, `cores` and `id` follow from the schema. */
export function fleetProvider(fleet: Fleet): ProviderFactory {
  return defineProvider({
    resources: {
      fleet_server: {
        schema: {
          name: { type: "string", required: true, replace: true },
          cores: { type: "number", default: 2 },
          id: { type: "string", computed: true },
        },
        create: async ({ name, cores }, { signal }) => ({ id: await fleet.boot(name, cores, signal) }),
        read({ id }) {
          const cores = fleet.coresOf(id);
          return cores === undefined ? null : { cores };
        },
        update: ({ cores }, { id }) => fleet.resize(id, cores),
        delete: ({ id }) => fleet.remove(id),
      },
    },
  });
}

/** A fleet in memory, whose servers are ready when `booting` settles. */
export function memoryFleet(booting: (name: string, signal: AbortSignal) => Promise<unknown>): Fleet {
  const servers = new Map<string, number>();
  let booted = 0;
  return {
    async boot(name, cores, signal) {
      await booting(name, signal);
      const id = `server-${++booted}`;
      servers.set(id, cores);
      return id;
    },
    coresOf: (id) => servers.get(id),
    resize: (id, cores) => void servers.set(id, cores),
    remove: (id) => void servers.delete(id),
  };
}
