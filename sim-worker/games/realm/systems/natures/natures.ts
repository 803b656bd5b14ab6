import { CYCLE_WARNING_SECONDS, type NatureId } from "../../content/natures";
import { ticks } from "../../content/time";
import type { Realm } from "../../state/realm";
import { announce } from "../announce";
import { refreshFigures } from "../figures";
import { spellOf } from "./cycle";
import { moveLava } from "./lava";
import { resurface } from "./surfaces";
import { growThicket } from "./thicket";
import { tendDesert } from "./thirst";

/** Ridges and the tide need nothing more than the lights and the cycle. */
const SYSTEM_OF: Partial<Record<NatureId, (realm: Realm) => void>> = {
  thicket: growThicket,
  thirst: tendDesert,
  lava: moveLava,
};

function turnCycle(realm: Realm, nature: NatureId): void {
  const spell = spellOf(realm);
  if (!spell) return;
  if (!spell.isHard && realm.tick === spell.end - ticks(CYCLE_WARNING_SECONDS))
    announce(realm, { type: "hardSpellComing", nature });
  if (realm.tick !== spell.start) return;
  resurface(realm);
  refreshFigures(realm);
  announce(realm, { type: spell.isHard ? "hardSpellBegan" : "hardSpellEnded", nature });
}

/** It comes first in the tick, since the figures must never lag behind the cycle. */
export function tendNature(realm: Realm): void {
  if (!realm.nature) return;
  turnCycle(realm, realm.nature);
  SYSTEM_OF[realm.nature]?.(realm);
}
