import type { Versions } from "#kingdom/definition";

export const VERSIONS: Versions = { rulesVersion: 2, sectionVersion: 1 };
