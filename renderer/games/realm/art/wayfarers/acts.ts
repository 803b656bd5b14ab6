// What all wayfarers do, whoever they are.
import { type Pose, standing, walking } from "../body";

export const WAYFARER_FRAMES = { walk: 8, stand: 6, wait: 6 } as const;
/** One who stands is at ease, and one who waits wants help. */
export type WayfarerAct = keyof typeof WAYFARER_FRAMES;

export function wayfaringPose(act: WayfarerAct, phase: number): Pose {
  if (act === "walk") return walking(phase, 4.5);
  return { ...standing(phase), mood: act === "wait" ? "worried" : "calm" };
}
