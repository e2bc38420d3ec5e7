/** Lets one task wait for what another finds, in whichever order they come. */
export class Arrivals<T> {
  readonly #places = new Map<
    string,
    { readonly promise: Promise<T | undefined>; resolve(value: T | undefined): void }
  >();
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
    const known = this.#places.get(key);
    if (known) return known;
    let resolve: (value: T | undefined) => void = () => {};
    const promise = new Promise<T | undefined>((give) => {
      resolve = give;
    });
    this.#places.set(key, { promise, resolve });
    return { promise, resolve };
  }
}
