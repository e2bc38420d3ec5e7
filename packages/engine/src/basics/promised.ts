/** `Promise.withResolvers`, which Node 20 lacks. */
export function promised<T>(): { readonly promise: Promise<T>; readonly resolve: (value: T | Promise<T>) => void } {
  let resolve: (value: T | Promise<T>) => void = () => {};
  const promise = new Promise<T>((give) => (resolve = give));
  return { promise, resolve };
}
