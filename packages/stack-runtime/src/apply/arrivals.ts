import { promised } from "@planwalk/engine/internal";

/** Lets one task wait for what another finds, in whichever order they come. */
export class Arrivals<T> {
  readonly #places = new Map<string, ReturnType<typeof promised<T | undefined>>>();
  #isClosed = false;

  /** Only the first for a key counts. */
  give(key: string, value: T): void {
    this.#placeOf(key).resolve(value);
  }

  /** Nothing if it has not come by the time of `close`. */
  get(key: string): Promise<T | undefined> {
    const place = this.#placeOf(key);
    if (this.#isClosed) place.resolve(undefined);
    return place.promise;
  }

  close(): void {
    this.#isClosed = true;
    for (const place of this.#places.values()) place.resolve(undefined);
  }

  #placeOf(key: string) {
    const place = this.#places.get(key) ?? promised();
    this.#places.set(key, place);
    return place;
  }
}
