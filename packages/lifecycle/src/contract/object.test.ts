import { defaultProvider } from "@planwalk/addrs";
import { storeObject } from "@planwalk/states";
import { fromPlain } from "@planwalk/values";
import { test } from "vitest";
import type { Subject } from "../index.ts";
import { EphemeralResources } from "../steps/ephemeral.ts";
import type { Clock } from "../steps/lease.ts";
import { moveObject } from "../steps/move.ts";
import { readDataSource } from "../steps/read-data.ts";
import { refreshObject } from "../steps/refresh.ts";
import { upgradeObject } from "../steps/upgrade.ts";
import { expectBlame } from "../testing/expectations.ts";
import { live, NO_OBJECT, SCHEMA, server, setUp, UNKNOWN, withAttribute } from "../testing/server.ts";

const stored = storeObject(live(), SCHEMA);
const from = { provider: defaultProvider("other"), type: "other_server" };
const clock: Clock = { now: () => new Date(0), after: () => () => {} };

const steps = {
  upgradeState: (subject: Subject) => upgradeObject(subject, stored),
  moveState: (subject: Subject) => moveObject(subject, stored, from),
  read: (subject: Subject) => refreshObject(subject, live()),
  readData: (subject: Subject) => readDataSource(subject, server()),
  openEphemeral: (subject: Subject) => new EphemeralResources(clock).open(subject, server()),
};

const answerWith = (method: keyof typeof steps, answer: object) => steps[method](setUp({ [method]: answer }).subject);

test.each(Object.keys(steps))(
  "%s must give a known object of the right type, without write-only values",
  async (method) => {
    expectBlame(await answerWith(method, { value: withAttribute(server(), "name", 1) }), "web.name");
    expectBlame(await answerWith(method, { value: server({ tags: { a: UNKNOWN } }) }), 'web.tags["a"]');
    expectBlame(await answerWith(method, { value: server({ password: "x" }) }), "web.password");
  },
);

test.each(["upgradeState", "moveState", "readData", "openEphemeral"])("%s must not give null", async (method) => {
  expectBlame(await answerWith(method, { value: NO_OBJECT }), "acme_server.web");
});

test.each(["moveState", "read"])("%s must give a known identity", async (method) => {
  expectBlame(await answerWith(method, { identity: fromPlain({ arn: UNKNOWN }) }), "identity.arn");
});
