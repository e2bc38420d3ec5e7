import { expect } from "vitest";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { addressesWith, postgresProject, TOOLS } from "./testing/postgres-project.ts";

const CONFIG = `
variable "size" {
  type = number
}

resource "terraform_data" "server" {
  input = { size = var.size, password = var.admin_password }
}

resource "postgresql_role" "app" {
  name             = "app"
  connection_limit = var.size * 10
}
`;

const ROLE = "select oid, rolconnlimit from pg_roles where rolname = 'app'";

testWith(
  TOOLS,
  "while its provider's password is unknown a role is planned from the state, and one saved plan updates both",
  async () => {
    const { server, planwalk } = await postgresProject(CONFIG, "sensitive(terraform_data.server.output.password)");
    await planwalk("apply -auto-approve -json -var=size=1");
    const [oid, limit] = server.sql(ROLE).split("|");
    expect(limit).toBe("10");

    const events = await planwalk("plan -json -out=resize -var=size=2");
    expect(addressesWith("refresh_start", events)).toEqual(["terraform_data.server"]);
    expect(JSON.parse(await planwalk("show -json resize"))).toMatchObject({
      complete: true,
      resource_changes: [
        { address: "postgresql_role.app", change: { actions: ["update"] } },
        { address: "terraform_data.server", change: { actions: ["update"] } },
      ],
    });

    const applied = await planwalk("apply -json resize");
    expect(addressesWith("refresh_start", applied)).toEqual(["postgresql_role.app"]);
    expect(addressesWith("apply_complete", applied)).toEqual(["terraform_data.server", "postgresql_role.app"]);
    expect(server.sql(ROLE)).toBe(`${oid}|20`);
    await planwalk("plan -json -detailed-exitcode -var=size=2");

    // What the refresh finds changed is left to the next round, whose plan shows it.
    await planwalk("plan -json -out=again -var=size=3");
    server.sql("alter role app connection limit 7");
    await planwalk("apply -json -out=next again", 2);
    expect(server.sql(ROLE)).toBe(`${oid}|7`);
    await planwalk("apply -json next");
    expect(server.sql(ROLE)).toBe(`${oid}|30`);
  },
);
