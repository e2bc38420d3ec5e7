import manifest from "../package.json" with { type: "json" };

export const PLANWALK_VERSION = manifest.version;
