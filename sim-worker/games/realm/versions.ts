import type { Versions } from "#kingdom/definition";

export const VERSIONS: Versions = { rulesVersion: 4, sectionVersion: 3 };
