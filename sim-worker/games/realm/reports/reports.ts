// Figures that the screen asks for while it shows them. They are not in the view, so unused they cost nothing.
import type { Realm } from "../state/realm";
import { reportDanger } from "./danger";
import { reportFog, reportLight } from "./ground";
import { reportChronicle, reportRecap, reportTimeline } from "./history";
import { reportRoutes, reportYields } from "./income";
import { reportSketches } from "./sketches";

const REPORTS = {
  chronicle: reportChronicle,
  timeline: reportTimeline,
  recap: reportRecap,
  fog: reportFog,
  light: reportLight,
  danger: reportDanger,
  yields: reportYields,
  routes: reportRoutes,
  sketches: reportSketches,
} satisfies Record<string, (realm: Realm) => unknown>;

export type Reports = { [Topic in keyof typeof REPORTS]: ReturnType<(typeof REPORTS)[Topic]> };

export function reportOn(realm: Realm, topic: string): Reports[keyof Reports] | undefined {
  return Object.hasOwn(REPORTS, topic) ? REPORTS[topic as keyof Reports](realm) : undefined;
}
