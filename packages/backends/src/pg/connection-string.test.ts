import fc from "fast-check";
import { expect, test } from "vitest";
import { connectionParameters } from "./connection-string.ts";

test("a password survives both forms", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", minLength: 1 }), (password) => {
      const forms = [
        `postgres://me:${encodeURIComponent(password)}@[::1]:6/db`,
        ` host=::1 port = 6 password='${password.replace(/['\\]/g, "\\$&")}' user=me dbname=db `,
      ];
      const expected = { host: "::1", port: "6", user: "me", password, dbname: "db" };
      for (const form of forms) expect(connectionParameters(form, {})).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test("the environment fills in what the string leaves out", () => {
  const parameters = connectionParameters("postgres://me@/db?sslmode=disable", { PGHOST: "/run/pg", PGUSER: "other" });
  expect(parameters).toEqual({ host: "/run/pg", user: "me", dbname: "db", sslmode: "disable" });
});

test.each([
  "secret",
  "password='secret",
  "postgres://me:secret%zz@host",
  "password=secret sslmode=secret",
  "port=secret",
])("%s is refused without being quoted", (text) =>
  expect(() => connectionParameters(text, {})).toThrow(/^"conn_str"(?!.*secret)/),
);

test("a URL may list servers, each with or without a port", () => {
  expect(connectionParameters("postgres://me@a:1,[::1],%2Frun:3/db", {})).toMatchObject({
    host: "a,::1,/run",
    port: "1,,3",
  });
});

test.each(["gssencmode=require", "require_auth=md5", "service=absent"])("%s is not passed over", (text) => {
  expect(() => connectionParameters(text, {})).toThrow('"conn_str"');
});
