import { expect, test } from "vitest";
import { proxyFor } from "./proxy.ts";

test.each([
  ["https://state.example.test", "", true],
  ["https://state.example.test", "*", false],
  ["https://state.example.test", "other.test, example.test", false],
  ["https://state.example.test", "ample.test", true],
  ["https://example.test", ".example.test", true],
  ["https://state.example.test", "*.example.test", false],
  ["https://state.example.test", "example.test:443", false],
  ["https://state.example.test:8443", "example.test:443", true],
  ["https://192.0.2.7", "192.0.2.0/24", false],
  ["https://198.51.100.7", "192.0.2.0/24", true],
  ["https://[2001:db8::7]", "2001:db8::/32", false],
  ["https://[2001:db8::7]", "[2001:db8::7]:443", false],
  ["https://127.0.0.1:8443", "", false],
  ["http://state.example.test", "", false],
])("%s, with the exceptions %j, goes through the HTTPS proxy: %s", (url, except, isProxied) => {
  const proxy = proxyFor(new URL(url), { https: "proxy.test:3128", except });
  expect(proxy).toBe(isProxied ? "http://proxy.test:3128" : undefined);
});
