import { type Diagnostic, error, formatPlace, type Range } from "@planwalk/diagnostics";

/**
 * For the few mistakes that Terraform reports without a range. Programs that read diagnostics get the same from us,
 * and people still learn the place.
 */
export function errorWithoutRange(summary: string, detail: string, place: Range | undefined): Diagnostic {
  return error(summary, place ? `${detail} See ${formatPlace(place)}.` : detail);
}
