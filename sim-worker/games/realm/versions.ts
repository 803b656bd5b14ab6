import type { Versions } from "#kingdom/definition";

export const VERSIONS: Versions = { rulesVersion: 7, sectionVersion: 4 };
