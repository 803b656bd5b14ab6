// Figures that the screen asks for while it shows them. They are not in the view, so unused they cost nothing.
import type { Realm } from "../state/realm";
import { reportChronicle, reportRecap, reportTimeline } from "./annals";

const REPORTS = {
  chronicle: reportChronicle,
  timeline: reportTimeline,
  recap: reportRecap,
} satisfies Record<string, (realm: Realm) => unknown>;

export type Reports = { [Topic in keyof typeof REPORTS]: ReturnType<(typeof REPORTS)[Topic]> };

export function reportOn(realm: Realm, topic: string): Reports[keyof Reports] | undefined {
  return Object.hasOwn(REPORTS, topic) ? REPORTS[topic as keyof Reports](realm) : undefined;
}
