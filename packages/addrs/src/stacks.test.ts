import { expect, test } from "vitest";
import { instanceInStack, isPartlyExpandedComponent, parseComponentAddress, parseInstanceInStack } from "./stacks.ts";

test.each(["component.a", 'component.stack["a.b"]', 'stack.component["\\""].stack.b.component.c[*]'])(
  "%s reads back",
  (text) => expect(parseComponentAddress(text)).toMatchObject({ value: { text } }),
);

test.each(["", "component", "stack.a", "component.a[0]", "module.a.component.b", "component.a.component.b"])(
  "%j is no component",
  (text) => expect(parseComponentAddress(text).ok).toBe(false),
);

test("a full address splits into the component and the instance inside it", () => {
  const text = 'stack.s[*].component.c["k"].module.m[0].data.t.n["x"]';
  const { component, address } = parseInstanceInStack(text).value;
  expect([component.blockText, address.text]).toEqual(["stack.s[*].component.c", 'module.m[0].data.t.n["x"]']);
  expect(instanceInStack(component, address).text).toBe(text);
  expect(isPartlyExpandedComponent(component)).toBe(true);
});
