import {
  attributeStep,
  indexStep,
  mapParts,
  markPaths,
  nullValue,
  type Path,
  type PathStep,
  type Value,
} from "@planwalk/values/internal";
import { isPresent, isSingular, type Members, memberOf, membersOf, type Nested, partsOf } from "../model/members.ts";
import { remembered } from "../model/remember.ts";
import type { BlockSchema } from "../model/schema.ts";

/** The members that have a flag (`true`), and the nested ones with such a member somewhere inside. */
type Routes = (members: Members) => ReadonlyMap<string, Nested | true>;

function routesTo(flag: "sensitive" | "writeOnly"): Routes {
  const routes: Routes = remembered((members) => {
    const found = new Map<string, Nested | true>();
    for (const [name, attribute] of members.attributes) {
      if (attribute[flag]) found.set(name, true);
      else if (attribute.nested && routes(attribute.nested).size > 0) found.set(name, attribute.nested);
    }
    for (const [name, nested] of members.blocks ?? []) if (routes(nested.block).size > 0) found.set(name, nested);
    return found;
  });
  return routes;
}

const sensitiveRoutes = routesTo("sensitive");
const writeOnlyRoutes = routesTo("writeOnly");

function* flaggedPaths(routes: Routes, members: Members, object: Value, path: Path): Generator<Path> {
  if (!isPresent(object)) return;
  for (const [name, route] of routes(members)) {
    const memberPath = [...path, attributeStep(name)];
    const member = memberOf(object, name);
    if (route === true) yield memberPath;
    else if (isSingular(route.nesting)) yield* flaggedPaths(routes, membersOf(route), member, memberPath);
    else {
      for (const [key, part] of partsOf(member)) {
        const step: PathStep = member.kind === "set" ? { kind: "index", key: part } : indexStep(key);
        yield* flaggedPaths(routes, membersOf(route), part, [...memberPath, step]);
      }
    }
  }
}

/** Each attribute of `value`, null or not, that the schema calls sensitive. */
export function sensitivePaths(block: BlockSchema, value: Value): Path[] {
  return sensitiveRoutes(block).size === 0 ? [] : [...flaggedPaths(sensitiveRoutes, block, value, [])];
}

/** Each attribute of `value`, null or not, that the schema calls write-only. */
export function writeOnlyPaths(block: BlockSchema, value: Value): Path[] {
  return writeOnlyRoutes(block).size === 0 ? [] : [...flaggedPaths(writeOnlyRoutes, block, value, [])];
}

/** Every write-only attribute becomes a null without marks. */
export function withoutWriteOnly(block: BlockSchema, value: Value): Value {
  return cleared(block, value);
}

function cleared(members: Members, object: Value): Value {
  const routes = writeOnlyRoutes(members);
  if (routes.size === 0) return object;
  return mapParts(object, (member, name) => {
    const route = routes.get(String(name));
    if (!route) return member;
    if (route === true) return nullValue(member.type);
    const clear = (part: Value) => cleared(membersOf(route), part);
    return isSingular(route.nesting) ? clear(member) : mapParts(member, clear);
  });
}

/** Adds what the schema calls sensitive: an older state, or an older provider release, did not mark it. */
export function withSchemaMarks(value: Value, block: BlockSchema): Value {
  const paths = sensitivePaths(block, value);
  return paths.length === 0 ? value : markPaths(value, paths, "sensitive");
}
