import { expect, test } from "vitest";
import { formatAddress, parseModuleAddress } from "./address.ts";

test.each([
  ["us/vpc/aws//modules/a/", "registry.terraform.io/us/vpc/aws//modules/a"],
  ["Example.com:443/us/vpc/aws", "example.com/us/vpc/aws"],
  ["github.com/us/vpc?ref=a/b", "git::https://github.com/us/vpc.git?ref=a/b"],
  ["github.com/us/vpc.git/modules//a", "git::https://github.com/us/vpc.git//modules/a"],
  ["git::git@example.com:us/vpc.git//a?ref=v1", "git::ssh://git@example.com/us/vpc.git//a?ref=v1"],
  ["bitbucket.org/us/vpc", "git::https://bitbucket.org/us/vpc.git"],
  ["https://example.com/a.zip//./b?next=https://c//d", "https://example.com/a.zip//b?next=https://c//d"],
  ["/srv/my modules//a", "file:///srv/my%20modules//a"],
])("%s is spelled out once and for all", (written, full) => {
  expect([written, full].map((source) => formatAddress(parseModuleAddress(source)))).toEqual([full, full]);
});
