import fc from "fast-check";

/** Well-typed expressions over the number `n`, the bool `b`, the string `s` and the list of numbers `l`. */
export const { anything: typedExpression } = fc.letrec<
  Record<"number" | "bool" | "string" | "list" | "anything", string>
>((tie) => {
  const [number, bool, string, list] = [tie("number"), tie("bool"), tie("string"), tie("list")];
  const form = (text: TemplateStringsArray, ...holes: fc.Arbitrary<string>[]) =>
    fc.tuple(...holes).map((filled) => String.raw(text, ...filled));
  const sort = (leaves: string[], ...forms: fc.Arbitrary<string>[]) =>
    fc.oneof({ maxDepth: 3, depthIdentifier: "expression" }, fc.constantFrom(...leaves), ...forms);
  const [interpolate, arithmetic] = [fc.constant("${"), fc.constantFrom("+", "-", "*")];
  return {
    number: sort(
      ["n", "n", "0", "2"],
      form`(${number} ${arithmetic} ${number})`,
      form`(${bool} ? ${number} : ${number})`,
      form`{ a = ${number}, b = ${string} }.a`,
      form`(-${number})`,
      form`count(${list}...)`,
    ),
    bool: sort(
      ["b", "b", "true", "false"],
      form`(${bool} ${fc.constantFrom("&&", "||", "==")} ${bool})`,
      form`(${number} ${fc.constantFrom("<", "<=", ">", ">=", "==", "!=")} ${number})`,
      form`(${string} == ${string})`,
      form`(${list} != ${list})`,
      form`!${bool}`,
    ),
    string: sort(
      ["s", "s", '"a-"', '"e"'],
      form`"${interpolate}${string}}${interpolate}${fc.oneof(string, number)}}"`,
      form`"%{if ${bool}}a-%{else}${interpolate}${string}}%{endif}"`,
      form`"%{for v in ${list}}${interpolate}v},%{endfor}"`,
    ),
    list: sort(
      ["l", "l", "list([1])"],
      form`list([${number},${number}])`,
      form`(${bool} ? ${list} : ${list})`,
      form`(${list}[*])`,
    ),
    anything: fc.oneof(
      ...[number, bool, string, list],
      form`[for v in ${list}: v+${number} if ${bool}]`,
      form`{for v in ${list}: ${string} => v...}`,
    ),
  };
});

export const inputs = fc.record({
  n: fc.integer({ min: -2, max: 3 }),
  b: fc.boolean(),
  s: fc.constantFrom("", "a-", "e", "\u0301"),
  l: fc.array(fc.integer({ min: 0, max: 2 }), { maxLength: 3 }),
});
