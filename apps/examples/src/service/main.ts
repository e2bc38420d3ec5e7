import { setTimeout } from "node:timers/promises";
import { fleetProvider, memoryFleet } from "../provider/fleet.ts";
import { deploymentService } from "./service.ts";

const fleet = memoryFleet((_name, signal) => setTimeout(3000, undefined, { signal }));
deploymentService(fleetProvider(fleet)).listen(8080, "127.0.0.1", () => {
  console.log("Apply:  curl -N -X POST 'http://127.0.0.1:8080/shop?server=web&server=db'");
  console.log("Cancel: curl -X DELETE http://127.0.0.1:8080/shop");
});
