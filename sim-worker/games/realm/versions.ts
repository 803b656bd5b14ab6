import type { Versions } from "#kingdom/definition";

export const VERSIONS: Versions = { rulesVersion: 6, sectionVersion: 4 };
