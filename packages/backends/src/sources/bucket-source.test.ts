import { expect, test } from "vitest";
import { s3PlaceOf } from "./bucket-source.ts";

test.each([
  ["https://s3.amazonaws.com/my.modules/a/b%20c.zip", "us-east-1", undefined],
  ["https://s3-eu-west-1.amazonaws.com/my.modules/a/b%20c.zip", "eu-west-1", undefined],
  ["https://my.modules.s3.eu-west-1.amazonaws.com/a/b%20c.zip", "eu-west-1", undefined],
  ["https://my.modules.s3-eu-west-1.amazonaws.com/a/b%20c.zip", "eu-west-1", undefined],
  ["https://store.test/my.modules/a/b%20c.zip?region=home", "home", "https://store.test"],
])("%s is in %s", (address, region, endpoint) => {
  expect(s3PlaceOf(new URL(address))).toEqual({ bucket: "my.modules", key: "a/b c.zip", region, endpoint });
});
