import type { Delve } from "../state/delve";
import { cure, erupt } from "./ailments";
import { clearIfDone } from "./clearing";
import { breakCombo, comboEndsAt } from "./combo";
import { activeDig, siteOf } from "./kit";
import { withProgress } from "./progress";

/** Nearly everything in the Delve happens in a command. Time only lets things lapse. */
export function step(delve: Delve): void {
  const tick = ++delve.tick;
  const dig = activeDig(delve);
  if (dig.combo === 0 && dig.shockedUntil === null && dig.vents.length === 0) return;

  const site = siteOf(delve);
  if (tick >= (comboEndsAt(site) ?? Infinity)) breakCombo(site);
  if (tick >= (dig.shockedUntil ?? Infinity)) cure(site, "shock", "wearingOff");
  for (const vent of dig.vents.filter(({ eruptsAt }) => tick >= eruptsAt)) {
    withProgress(delve, () => {
      erupt(site, vent);
      clearIfDone(site);
    });
  }
}
