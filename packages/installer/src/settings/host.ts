import type { Place } from "../options.ts";
import { tokenFor } from "./credentials.ts";
import { normalHost, readSettings } from "./settings.ts";

/** What the CLI configuration says about one host. Throws if it is invalid. */
export async function hostSettings(place: Pick<Place, "dir" | "env">, host: string) {
  const settings = await readSettings(place);
  if (!settings.ok) throw new Error(settings.diagnostics.map(({ detail }) => detail).join(" "));
  const name = normalHost(host);
  return { services: settings.value.services.get(name), token: () => tokenFor(name, settings.value, place.env ?? {}) };
}
