import type { Provider } from "@planwalk/providers/internal";
import type { StoredInstance } from "@planwalk/states/internal";
import { forwardingTo } from "./warm.ts";

// Runs that share a state may differ in what they mock. So an object that a mock has made says so in its private data.
const MOCKED = "mocked";
const MARK = new TextEncoder().encode(MOCKED);

export const REAL_OBJECT = "A mock cannot destroy a real object";

function isMocked(object: { readonly private?: Uint8Array | undefined }): boolean {
  return object.private?.length === MARK.length && new TextDecoder().decode(object.private) === MOCKED;
}

export function holdsRealObject({ address, current, deposed }: StoredInstance): boolean {
  return (
    address.resource.mode === "managed" &&
    [...(current ? [current] : []), ...deposed.values()].some((one) => !isMocked(one))
  );
}

/** Rule: a real object is never only dropped from the state. `real` destroys it, and without one that is an error. */
export function markingMock(mock: Provider, real: Provider | undefined): Provider {
  const refusal = {
    severity: "error",
    summary: REAL_OBJECT,
    detail: "An earlier run made it with the real provider.",
  } as const;
  return {
    ...mock,
    async plan(request) {
      if (request.proposed.kind === "null" && !isMocked(request))
        return real?.plan(request) ?? { value: request.proposed, requiresReplace: [], diagnostics: [refusal] };
      return { ...(await mock.plan(request)), private: request.private };
    },
    async import(request) {
      const reply = await mock.import(request);
      return { ...reply, objects: reply.objects.map((object) => ({ ...object, private: MARK })) };
    },
    async apply(request) {
      if (request.planned.kind === "null" && !isMocked(request))
        return real?.apply(request) ?? { value: request.prior, private: request.private, diagnostics: [refusal] };
      // Not while planning: the delete of a replacement is given the private data that was planned.
      return { ...(await mock.apply(request)), private: request.prior.kind === "null" ? MARK : request.private };
    },
  };
}

/** A real provider could not read the mark. */
export function withoutTheMark(real: Provider): Provider {
  const plain = <Request extends { readonly private?: Uint8Array }>(request: Request) =>
    isMocked(request) ? { ...request, private: undefined } : request;
  return {
    ...forwardingTo(() => real),
    read: (request) => real.read(plain(request)),
    plan: (request) => real.plan(plain(request)),
    apply: (request) => real.apply(plain(request)),
  };
}
