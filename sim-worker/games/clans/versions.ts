import type { Versions } from "#kingdom/definition";

export const VERSIONS: Versions = { rulesVersion: 3, sectionVersion: 2 };
