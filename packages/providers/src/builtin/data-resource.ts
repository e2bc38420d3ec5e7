import { blockSchema, emptyValue, type ResourceSchema } from "@planwalk/schema/internal";
import {
  dynamicType,
  identical,
  isMapping,
  mapType,
  nullValue,
  objectType,
  objectValue,
  type Path,
  stringType,
  stringValue,
  unknownValue,
  type Value,
} from "@planwalk/values/internal";
import { Rejection, type ResourceHandler } from "../in-process/handlers.ts";
import { attributeOf, decodeStored, withAttributes } from "../in-process/objects.ts";
import type { MoveRequest, PlanRequest } from "../provider.ts";

const COMPUTED = ["id", "output"];
const NEW_ID = unknownValue(stringType, { notNull: true });
const TRIGGER: readonly Path[] = [[{ kind: "attribute", name: "triggers_replace" }]];

/** `terraform_data`: an object that exists only in state, and whose output follows its input at apply. */
export function dataResource(randomId: () => string): ResourceHandler {
  const id = { type: stringType, required: true, description: "The id that the object was given when created." };
  const schema: ResourceSchema = {
    version: 0,
    block: blockSchema({
      attributes: {
        id: { type: stringType, computed: true },
        input: { type: dynamicType, optional: true },
        output: { type: dynamicType, computed: true },
        triggers_replace: { type: dynamicType, optional: true },
      },
    }),
    identity: { version: 0, block: blockSchema({ attributes: { id } }) },
  };
  const empty = emptyValue(schema.block);

  return {
    schema,
    validate,
    plan,
    apply({ planned }) {
      if (planned.kind === "null") return planned;
      const settled: [string, Value][] = [];
      if (attributeOf(planned, "id").kind === "unknown") settled.push(["id", stringValue(randomId())]);
      if (attributeOf(planned, "output").kind === "unknown") settled.push(["output", attributeOf(planned, "input")]);
      return withAttributes(planned, settled);
    },
    import: ({ id, identity }) =>
      withAttributes(empty, [
        ["id", id === undefined && identity ? attributeOf(identity, "id") : stringValue(id ?? "")],
      ]),
    move: (request) => withAttributes(empty, fromNullResource(request)),
  };
}

function validate(config: Value): void {
  const name = COMPUTED.find((computed) => attributeOf(config, computed).kind !== "null");
  if (name) throw new Rejection("Read-only attribute", `"${name}" is computed, so it cannot be set.`, name);
}

function plan({ prior, proposed }: PlanRequest): ReturnType<ResourceHandler["plan"]> {
  const changed = (name: string) => !identical(attributeOf(prior, name), attributeOf(proposed, name));
  const input = attributeOf(proposed, "input");
  const exists = prior.kind !== "null";

  if (exists && !changed("triggers_replace")) {
    const value = changed("input") ? withAttributes(proposed, [["output", unknownValue(input.type)]]) : proposed;
    return { value, requiresReplace: [] };
  }
  const value = withAttributes(proposed, [
    ["id", NEW_ID],
    ["output", input.kind === "null" ? input : unknownValue(input.type)],
  ]);
  return { value, requiresReplace: exists ? TRIGGER : [] };
}

function fromNullResource({ sourceProvider, sourceType, attributes }: MoveRequest): [string, Value][] {
  // Any host counts, so that a mirror's copy of the provider does.
  if (sourceType !== "null_resource" || !sourceProvider.endsWith("hashicorp/null")) {
    const detail = `A ${sourceType} of ${sourceProvider} cannot become a terraform_data; a null_resource of hashicorp/null can.`;
    throw new Rejection("Unsupported move", detail);
  }
  const source = decodeStored(
    attributes,
    objectType([
      ["id", stringType],
      ["triggers", mapType(stringType)],
    ]),
  );
  const triggers = attributeOf(source, "triggers");
  // The same braces in `triggers_replace` make an object, and a map would differ from it and force a replacement.
  return [
    ["id", attributeOf(source, "id")],
    ["triggers_replace", isMapping(triggers) ? objectValue(triggers.entries) : nullValue()],
  ];
}
