import { expect } from "vitest";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { postgresProject, TOOLS } from "./testing/postgres-project.ts";

const ACCESS = `
resource "postgresql_role" "owner" {
  for_each = toset(["billing", "shop"])

  name             = "\${each.key}_owner"
  login            = true
  connection_limit = 5
}

resource "postgresql_role" "analyst" {
  name = "analyst"
}

resource "postgresql_database" "team" {
  for_each = postgresql_role.owner

  name  = each.key
  owner = each.value.name
}

resource "postgresql_grant" "analyst" {
  for_each = postgresql_database.team

  database    = each.value.name
  role        = postgresql_role.analyst.name
  object_type = "database"
  privileges  = ["CREATE"]
}
`;

const ROLES = "select rolname, rolconnlimit from pg_roles where rolname !~ '^(pg_|postgres)' order by 1";
const DATABASES = `select datname, datdba::regrole, has_database_privilege('analyst', oid, 'CREATE')
  from pg_database where datname !~ '^(template|postgres)' order by 1`;

testWith(TOOLS, "roles, databases and grants are created, repaired after a change by hand, and destroyed", async () => {
  const { server, planwalk } = await postgresProject(ACCESS);
  const expectAsConfigured = async () => {
    expect(server.sql(ROLES)).toBe("analyst|-1\nbilling_owner|5\nshop_owner|5");
    expect(server.sql(DATABASES)).toBe("billing|billing_owner|t\nshop|shop_owner|t");
    expect(await planwalk("plan -detailed-exitcode")).toContain("No changes");
  };

  expect(await planwalk("plan -no-color")).toContain("7 to add");
  await planwalk("apply -auto-approve");
  // The provider reads back some unset arguments as empty, which would show as drift below.
  await planwalk("apply -refresh-only -auto-approve");
  await expectAsConfigured();

  server.sql("alter role shop_owner connection limit 99; revoke create on database billing from analyst");
  expect(await planwalk("plan -refresh-only -no-color")).toMatch(/connection_limit\s+= 5 -> 99/);
  expect(await planwalk("plan -detailed-exitcode -no-color -out=repair", 2)).toMatch(/connection_limit\s+= 99 -> 5/);
  const { resource_drift } = JSON.parse(await planwalk("show -json repair"));
  expect(resource_drift.map(({ address }) => address)).toEqual([
    'postgresql_grant.analyst["billing"]',
    'postgresql_role.owner["shop"]',
  ]);
  await planwalk("apply repair");
  await expectAsConfigured();

  await planwalk("destroy -auto-approve");
  expect(server.sql(ROLES)).toBe("");
  expect(server.sql("select count(*) from pg_database where datname in ('billing', 'shop')")).toBe("0");
  expect(await planwalk("state list")).toBe("");
});
