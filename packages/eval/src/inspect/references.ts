import type { InstanceAddress } from "@planwalk/addrs";
import type { PreparedBody } from "@planwalk/schema";
import type { Site } from "../scope/scope.ts";
import { endsOf } from "../trace/origin.ts";
import type { Tracer } from "../trace/tracer.ts";
import type { Steps } from "./locate.ts";

/** The instances that a part of an evaluated body is made from, through any locals, variables and outputs. */
export function instancesBehind(tracer: Tracer, site: Site, body: PreparedBody, steps: Steps): InstanceAddress[] {
  const origins = body
    .expressionsAt(steps)
    .flatMap(({ expression, rest }) => tracer.trace(site, expression, { path: rest }, body));
  const read = endsOf(origins).flatMap((origin) => (origin.kind === "attribute" ? origin.instance : []));
  return [...new Map(read.map((address) => [address.text, address])).values()];
}
