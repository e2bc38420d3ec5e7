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
  "password=secret sslmode=prefer",
  "port=secret",
])("%s is refused without being quoted", (text) =>
  expect(() => connectionParameters(text, {})).toThrow(/^"conn_str"(?!.*secret)/),
);
