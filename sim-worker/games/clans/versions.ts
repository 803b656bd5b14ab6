import type { Versions } from "#kingdom/definition";

export const VERSIONS: Versions = { rulesVersion: 1, sectionVersion: 1 };
