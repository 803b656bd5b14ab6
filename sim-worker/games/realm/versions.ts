import type { Versions } from "#kingdom/definition";

export const VERSIONS: Versions = { rulesVersion: 5, sectionVersion: 3 };
