import fc from "fast-check";
import { ANY_KEY, childModule, type InstanceKey, instanceAddress, ROOT_MODULE, resourceName } from "../index.ts";

const name = fc.constantFrom("a", "b", "_c-1", "größe");
const awkward = fc.constantFrom("$", "%", "{", '"', "\\", "]", "\n", "\u200b", "\uffff", "😀", "a");
const key: fc.Arbitrary<InstanceKey> = fc.oneof(
  fc.constantFrom<InstanceKey>(undefined, ANY_KEY),
  fc.nat(12),
  fc.string({ unit: awkward, maxLength: 5 }),
  fc.string({ unit: "binary" }).map((text) => text.normalize("NFC")),
);
const module = fc
  .array(fc.tuple(name, key), { maxLength: 2 })
  .map((steps) => steps.reduce((parent, step) => childModule(parent, ...step), ROOT_MODULE));
const resource = fc
  .tuple(fc.constantFrom("managed", "data", "ephemeral"), name, name)
  .map((parts) => resourceName(...parts));

export const anyInstance = fc.tuple(module, resource, key).map((parts) => instanceAddress(...parts));
