import {
  fromPlain,
  listValue,
  Numbers,
  nullValue,
  numberValue,
  objectValue,
  setValue,
  stringType,
  stringValue,
  tupleValue,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import fc from "fast-check";

/** Values of every kind, built from these texts. What `secrets` gives is always under a sensitive mark. */
export function values(texts: fc.Arbitrary<string>, secrets = texts): fc.Arbitrary<Value> {
  const tree = (leaf: fc.Arbitrary<Value>) =>
    fc.letrec<{ value: Value }>((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        leaf,
        fc.array(tie("value"), { maxLength: 3 }).map((items) => tupleValue(items)),
        fc
          .dictionary(fc.constantFrom("a", "id", "10", "__proto__"), tie("value"))
          .map((entries) => objectValue(Object.entries(entries))),
      ),
    })).value;
  const plain = (text: fc.Arbitrary<string>) =>
    fc.oneof(
      text.map((each) => stringValue(each)),
      fc.oneof(fc.boolean(), fc.integer(), fc.bigInt()).map((each) => fromPlain(each)),
      fc.constantFrom(
        numberValue(Numbers.parse("0.1") ?? 0),
        nullValue(),
        nullValue(stringType),
        unknownValue(),
        unknownValue(stringType, { notNull: true, prefix: "arn:" }),
      ),
      fc.tuple(fc.constantFrom(listValue, setValue), fc.array(text, { maxLength: 3 })).map(([collect, items]) =>
        collect(
          stringType,
          items.map((item) => stringValue(item)),
        ),
      ),
    );
  const marked = tree(plain(secrets)).map((value) => withMarks(value, ["sensitive"]));
  return tree(fc.oneof(plain(texts), plain(texts), marked));
}
