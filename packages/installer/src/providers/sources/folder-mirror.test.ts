import { expect, test } from "vitest";
import { project, providerSourceOf } from "../../testing/project.ts";
import { currentPlatform } from "../package.ts";
import { offersIn } from "./folder-mirror.ts";

test("a mirror's folders may be in any letter case, and name the default port", () => {
  const platform = currentPlatform();
  const { dir } = project({
    [`Registry.Test/AcmeCorp/Thing/1.0.0/${platform}/terraform-provider-thing`]: "",
    [`registry.test:443/acmecorp/thing/terraform-provider-thing_2.0.0_${platform}.zip`]: "",
    [`registry.test:444/acmecorp/thing/terraform-provider-thing_3.0.0_${platform}.zip`]: "",
  });
  expect([...offersIn(dir, providerSourceOf("registry.test/acmecorp/thing")).keys()]).toEqual(["1.0.0", "2.0.0"]);
});
