import { defineProvider } from "@planwalk/providers";
import type { State } from "@planwalk/states";
import { isJsonObject } from "@planwalk/values/internal";

/** A provider whose objects can be counted. Each call takes a number of turns that the seed decides. */
export class Lab {
  /** The size of each object, by an id that begins with its name. */
  readonly objects: Map<string, number>;
  /** Called as soon as an object has been created, updated or destroyed. */
  onChange: (name: string) => unknown = () => {};
  #random: number;

  constructor(seed: number, objects: Iterable<[string, number]> = []) {
    this.#random = seed;
    this.objects = new Map(objects);
  }

  readonly providers = {
    lab: defineProvider({
      resources: {
        lab_item: {
          schema: {
            id: { type: "string", computed: true },
            name: { type: "string", required: true },
            kind: { type: "string", default: "old", replace: true },
            size: { type: "number", default: 1 },
          },
          create: async ({ name, size }) => {
            const id = `${name}:${this.#next()}`;
            await this.#change(name, () => this.objects.set(id, Number(size)));
            return { id };
          },
          read: ({ id }) => (this.objects.has(`${id}`) ? { size: this.objects.get(`${id}`) } : null),
          update: async ({ id, name, size }) => {
            await this.#change(name, () => this.objects.set(`${id}`, Number(size)));
            return {};
          },
          delete: ({ id, name }) => this.#change(name, () => this.objects.delete(`${id}`)),
        },
      },
    }),
  };

  #next(): number {
    this.#random = (this.#random * 48_271) % (2 ** 31 - 1);
    return this.#random;
  }

  async #change(name: string, change: () => void): Promise<void> {
    await this.#wait();
    change();
    await this.onChange(name);
    await this.#wait();
  }

  async #wait(): Promise<void> {
    for (let turns = this.#next() % 3; turns > 0; turns--) await new Promise(setImmediate);
  }
}

/** The names of the objects about which the state and the lab disagree. */
export function disagreements(state: State | undefined, objects: ReadonlyMap<string, number>): string[] {
  const tracked = new Map<unknown, unknown>();
  for (const { current, deposed } of state?.instances() ?? []) {
    for (const object of [current, ...deposed.values()]) {
      const attributes = object?.attributes;
      if (attributes !== undefined && isJsonObject(attributes)) tracked.set(attributes.id, attributes.size);
    }
  }
  const ids = [...new Set([...tracked.keys(), ...objects.keys()])].map(String);
  return [...new Set(ids.filter((id) => tracked.get(id) !== objects.get(id)).map((id) => id.replace(/:.*/, "")))];
}
